const WORDS = 624;
const SHIFT = 397;

/** MT19937's state for a key of 32-bit words: the published `init_by_array`, which CPython seeds with. */
function seedState(key: readonly number[]): Int32Array {
  const state = new Int32Array(WORDS);
  const fold = (index: number): number => (state[index] as number) ^ ((state[index] as number) >>> 30);
  state[0] = 19650218;
  for (let index = 1; index < WORDS; index++) state[index] = Math.imul(fold(index - 1), 1812433253) + index;

  const keyed = Math.max(WORDS, key.length);
  for (let round = 0, index = 1; round < keyed + WORDS - 1; round++) {
    const mixed = (state[index] as number) ^ Math.imul(fold(index - 1), round < keyed ? 1664525 : 1566083941);
    const keyIndex = round % key.length;
    state[index] = round < keyed ? mixed + (key[keyIndex] as number) + keyIndex : mixed - index;
    if (++index === WORDS) {
      state[0] = state[WORDS - 1] as number;
      index = 1;
    }
  }
  state[0] = 1 << 31;
  return state;
}

/** The Mersenne Twister's stream of unsigned 32-bit words. It seeds at the first draw, since most bots never draw. */
export function createTwister(key: readonly number[]): () => number {
  let state: Int32Array | undefined;
  let index = 0;
  return () => {
    state ??= seedState(key);
    const next = (index + 1) % WORDS;
    const joined = ((state[index] as number) & (1 << 31)) | ((state[next] as number) & 0x7fffffff);
    let word = (state[(index + SHIFT) % WORDS] as number) ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[index] = word;
    index = next;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  };
}
