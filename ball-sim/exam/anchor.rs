// Programmers 87391, by the anchor method. ball-sim/README.md proves it.

pub fn solution(n: i32, m: i32, x: i32, y: i32, queries: &[[i32; 2]]) -> i64 {
    count_starts(n, x, 2, queries) * count_starts(m, y, 0, queries)
}

// The starts that end on the target, on the axis whose commands are `back` and `back + 1`.
fn count_starts(size: i32, target: i32, back: i32, queries: &[[i32; 2]]) -> i64 {
    let on_axis = queries.iter().filter(|&&[command, _]| command == back || command == back + 1);
    let rolls: Vec<i32> =
        on_axis.map(|&[command, dx]| if command == back { -dx } else { dx }).collect();

    // Walk back from the target, making each roll the opposite way.
    let mut anchor = target;
    for &roll in rolls.iter().rev() {
        anchor = (anchor - roll).clamp(0, size - 1);
    }

    // Replay from the anchor, and stretch it to each wall that the ball rolls up against.
    let (mut ball, mut first, mut last): (i32, i32, i32) = (anchor, anchor, anchor);
    for &roll in &rolls {
        ball = (ball + roll).clamp(0, size - 1);
        if roll < 0 && ball == 0 {
            first = 0;
        } else if roll > 0 && ball == size - 1 {
            last = size - 1;
        }
    }
    if ball != target {
        return 0;
    }
    i64::from(last - first + 1)
}
