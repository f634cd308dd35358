//! For each problem: a brute force, a reference for any size, the cases, and its judges' limits.

pub mod ball_sim;
pub mod maze_rooms;
pub mod table_rotate;
