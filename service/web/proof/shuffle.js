// "The shuffle" in docs/fairness.md.

import { hex, hmac, jcs, unhex, utf8 } from "./bytes.js";

const draw = (seed, question) => hmac(unhex(seed), utf8(jcs(question)));

export const firstDealer = async (seed) => (await draw(seed, { draw: "first_dealer" }))[0] % 4;
export const dealKey = async (seed, deal, entropy) => hex(await draw(seed, { deal, entropy }));

export async function hands(key) {
  const deck = [..."CDHS"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));
  const bytes = stream(unhex(key));
  for (let place = 51; place > 0; place--) {
    const choices = place + 1;
    let byte;
    do byte = (await bytes.next()).value;
    while (byte >= 256 - (256 % choices));
    [deck[place], deck[byte % choices]] = [deck[byte % choices], deck[place]];
  }
  return [0, 1, 2, 3].map((seat) => deck.slice(seat * 13, seat * 13 + 13));
}

async function* stream(key) {
  for (let counter = 0; ; counter++) {
    const message = new DataView(new ArrayBuffer(4));
    message.setUint32(0, counter);
    yield* await hmac(key, message);
  }
}
