// A lean client of the API, since it shares the machine with the server that it measures.
import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';

export const secretOf = (player: number): string => `player-${player}`.padEnd(24, '-');

export class LeaderboardClient {
  private readonly agent = new Agent({ keepAlive: true });
  private readonly url: string;
  private readonly headers: Record<string, string>;

  /** The `address` counts where the server trusts a proxy. */
  constructor(url: string, address = '192.0.2.1') {
    this.url = url;
    this.headers = { 'X-Forwarded-For': address };
  }

  /** A GET, or with a body a POST. */
  async send(path: string, player: number, body?: string): Promise<{ status?: number; text: string }> {
    const asking = request(`${this.url}api/${path}`, {
      agent: this.agent,
      method: body ? 'POST' : 'GET',
      headers: { ...this.headers, Authorization: `Bearer ${secretOf(player)}` },
    });
    const [response] = (await once(asking.end(body), 'response')) as [IncomingMessage];
    let text = '';
    await once(
      response.setEncoding('utf8').on('data', (part: string) => (text += part)),
      'end',
    );
    return { status: response.statusCode, text };
  }

  /** Throws unless the score is stored, or the board has the player's row. */
  async call(path: string, player: number, body?: string): Promise<void> {
    const { status, text } = await this.send(path, player, body);
    if (body ? status !== 201 : !text.includes('"you":true')) throw new Error(text);
  }

  /** In milliseconds. */
  async time(path: string, player: number): Promise<number> {
    const before = performance.now();
    await this.call(path, player);
    return performance.now() - before;
  }

  close(): void {
    this.agent.destroy();
  }
}
