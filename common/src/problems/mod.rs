//! For each problem: a brute force, a reference for any size, the cases, and its judges' limits.
//!
//! A slow solution's time multiplies several factors, and it looks fast while any one of them is
//! small. So on each axis, one of the largest cases has them all large at once.

pub mod ball_sim;
pub mod maze_rooms;
pub mod table_rotate;
