/** Groups of things that are joined. Members are numbered in the order that they are added. */
export class UnionFind {
  #parent: number[] = [];

  /** Adds lone members, and returns the number of the first. */
  add(count = 1): number {
    const first = this.#parent.length;
    for (let i = 0; i < count; i++) this.#parent.push(first + i);
    return first;
  }

  join(a: number, b: number): void {
    const rootA = this.#root(a), rootB = this.#root(b);
    this.#parent[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
  }

  /** Numbers the groups from 0, in the order of their first members. */
  groups(): { groupOf: Int32Array; count: number } {
    const groupOf = new Int32Array(this.#parent.length);
    let count = 0;
    for (let member = 0; member < groupOf.length; member++) {
      const root = this.#root(member);
      groupOf[member] = root === member ? count++ : groupOf[root];
    }
    return { groupOf, count };
  }

  #root(member: number): number {
    const parent = this.#parent;
    while (parent[member] !== member) member = parent[member] = parent[parent[member]];
    return member;
  }
}
