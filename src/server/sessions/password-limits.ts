import type { FastifyRequest } from "fastify";
import { limitGuesses, networkOf } from "../limits/rates.ts";
import type { Services } from "../services.ts";
import { Turns } from "../workers/turns.ts";
import { knownDevice } from "./devices.ts";

/**
 * A password counts as wrong while it is being checked, so a crowd waits here, uncounted. There
 * are fewer places than the lowest limit allows, and addresses take turns.
 */
const hashing = new Turns(8);

export const inHashingTurn = <T>(request: FastifyRequest, work: () => Promise<T>) =>
  hashing.take(networkOf(request.ip), work);

/**
 * The limit by address and account stops a guesser well before they can lock the owner out from
 * elsewhere. A classmate shares the address, so the owner's own devices are counted apart.
 */
export function limitPasswords<T>(
  services: Services,
  request: FastifyRequest,
  account: { typed: string; id?: number },
  check: () => Promise<T>,
): Promise<T> {
  const { typed, id } = account;
  const network = networkOf(request.ip);
  const device = id && knownDevice(services, request, id);
  const counted = device
    ? { passwordsByDevice: `${device} ${id}`, passwordsByOwnDevices: id }
    : {
        passwordsByAccountAndAddress: `${network} ${typed}`,
        passwordsByAccount: typed,
        passwordsByAddress: network,
      };
  return inHashingTurn(request, () => limitGuesses(services, counted, check));
}
