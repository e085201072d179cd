/** Keeps the values last used, up to a count. */
export class Recent<Value> {
  private readonly values = new Map<string, Value>();
  private readonly most: number;

  constructor(most: number) {
    this.most = most;
  }

  get(key: string): Value | undefined {
    const value = this.values.get(key);
    return value === undefined ? undefined : this.set(key, value);
  }

  delete(key: string): void {
    this.values.delete(key);
  }

  set(key: string, value: Value): Value {
    const { values } = this;
    values.delete(key);
    values.set(key, value);
    if (values.size > this.most) values.delete(values.keys().next().value as string);
    return value;
  }
}
