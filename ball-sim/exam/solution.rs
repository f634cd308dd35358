// Programmers 87391. On each axis, the ball from s is always on clamp(s + shift, low, high).

pub fn solution(n: i32, m: i32, x: i32, y: i32, queries: &[[i32; 2]]) -> i64 {
    count_starts(n.into(), x.into(), 2, queries) * count_starts(m.into(), y.into(), 0, queries)
}

// The starts that end on the target, on the axis whose commands are `back` and `back + 1`.
fn count_starts(size: i64, target: i64, back: i32, queries: &[[i32; 2]]) -> i64 {
    let (mut low, mut high, mut shift): (i64, i64, i64) = (0, size - 1, 0);
    for &[command, dx] in queries {
        if command == back || command == back + 1 {
            let distance = i64::from(if command == back { -dx } else { dx });
            low = (low + distance).clamp(0, size - 1);
            high = (high + distance).clamp(0, size - 1);
            shift += distance;
        }
    }
    if target < low || target > high {
        return 0;
    }
    let first = if target == low { 0 } else { target - shift };
    let last = if target == high { size - 1 } else { target - shift };
    last - first + 1
}
