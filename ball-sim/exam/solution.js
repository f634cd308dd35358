// Programmers 87391. On each axis, the ball from s is always on clamp(s + shift, low, high).

/** @type {(n: number, m: number, x: number, y: number, queries: number[][]) => bigint} */
function solution(n, m, x, y, queries) {
    // The product can pass 2^53, where a Number loses digits.
    return BigInt(countStarts(n, x, 2, queries)) * BigInt(countStarts(m, y, 0, queries));
}

// The starts that end on the target, on the axis whose commands are `back` and `back + 1`.
/** @type {(size: number, target: number, back: number, queries: number[][]) => number} */
function countStarts(size, target, back, queries) {
    let low = 0, high = size - 1, shift = 0;
    for (let i = 0; i < queries.length; i++) {
        const command = queries[i][0], dx = queries[i][1];
        if (command !== back && command !== back + 1) continue;
        const distance = command === back ? -dx : dx;
        low = Math.min(Math.max(low + distance, 0), size - 1);
        high = Math.min(Math.max(high + distance, 0), size - 1);
        shift += distance;
    }
    if (target < low || target > high) return 0;
    const first = target === low ? 0 : target - shift;
    const last = target === high ? size - 1 : target - shift;
    return last - first + 1;
}
