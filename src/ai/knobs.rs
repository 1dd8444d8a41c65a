use std::cell::Cell;
thread_local!{ pub static K: [Cell<i32>; 32] = const { [const { Cell::new(i32::MIN) }; 32] }; }
#[inline(always)]
pub fn k(i: usize, d: i32) -> i32 { K.with(|k| { let v = k[i].get(); if v == i32::MIN { d } else { v } }) }
pub fn set(s: &[(usize, i32)]) { K.with(|k| { for c in k { c.set(i32::MIN) } for &(i, v) in s { k[i].set(v) } }) }
pub fn env(n: &str, d: f32) -> f32 { std::env::var(n).map_or(d, |v| v.parse().unwrap()) }
