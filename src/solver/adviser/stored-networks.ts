// Each network is stored as its difference from Medium's, from which it was trained, as that packs smaller.
import { Network } from './network.ts';

export type StoredNetworks<Id extends string = string> = Readonly<Record<Id | 'medium', string>>;

const shifted = ({ weights }: Network, base: Network, sign: 1 | -1): Network =>
  new Network(weights.map((weight, at) => weight + sign * base.weights[at]));

export function unpack<Id extends string>(stored: StoredNetworks<Id>, id: Id): Network {
  const network = Network.fromText(stored[id]);
  return id === 'medium' ? network : shifted(network, Network.fromText(stored.medium), 1);
}

/** All must be of one width. */
export function pack(networks: Readonly<Record<string, Network>>): StoredNetworks {
  const medium = networks.medium.toText();
  const base = Network.fromText(medium);
  const differences = Object.entries(networks).map(([id, network]) => [
    id,
    shifted(network, base, -1).toText(),
  ]);
  return { ...(Object.fromEntries(differences) as Record<string, string>), medium };
}
