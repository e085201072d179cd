// Which address a request counts against.
import { isIPv6 } from 'node:net';

/** One IPv6 subscriber has a whole /64, so that is what counts as an address. */
function networkOf(address: string): string {
  if (address.includes('.') || !isIPv6(address)) return address.replace(/^::ffff:/i, '').slice(0, 64);
  // A zone, after the %, may hold colons of its own.
  const [head, tail = []] = address
    .split('%')[0]
    .split('::')
    .map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':');
}

/** Each trusted proxy adds one address to the end of X-Forwarded-For. What stands before those, anyone can write. */
export function clientOf(socket: string, forwardedFor: string | undefined, proxies: number): string {
  const hops = [...(forwardedFor?.split(',') ?? []), socket];
  const address = hops[Math.max(0, hops.length - 1 - proxies)].trim();
  return networkOf(address.replace(/^\[(.*)\].*$|^([\d.]+):\d+$/, '$1$2'));
}
