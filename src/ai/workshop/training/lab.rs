use std::sync::{Arc, atomic::{AtomicUsize, Ordering::*}};
use std::time::*;
use std::io::Write;
use super::{fit::*, games::*, lessons::*, model::*};
use crate::ai::{*, network::*, knobs};
use crate::engine::*;
fn net(p: &str) -> Option<Arc<Network>> { (p != "-").then(|| Arc::new(Network::read(&std::fs::read(p).unwrap()).unwrap())) }
fn ks(s: &str) -> Vec<(usize, i32)> { s.split(',').filter(|x| x.contains('=')).map(|x| { let (a, b) = x.split_once('=').unwrap(); (a.parse().unwrap(), b.parse().unwrap()) }).collect() }
fn opening(seed: u64) -> History {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut h = History::new(Variant::Classic);
    for m in &["e2", "e8", "e3", "e7", "e4", "e6"][..2 * rng.usize(1..=3)] { let m = m.parse::<Notation>().unwrap().to_move(h.position()).unwrap(); h.play(Action::Move(m)).unwrap(); }
    let mut n = 1 + usize::from(rng.u8(..3) == 0);
    while n > 0 {
        let (x, y, o) = (rng.u8(..8), rng.u8(..8), Orientation::BOTH[rng.usize(..2)]);
        let w = |x, y| Action::Move(Move::Wall(Wall::new(Square::new(x, y).unwrap(), o)));
        let mut t = h.clone();
        if t.play(w(x, y)).is_ok() && t.play(w(if rng.bool() { x } else { 7 - x }, 7 - y)).is_ok() { h = t; n -= 1; }
    }
    h
}
fn lim(s: &str) -> Limits { if let Some(u) = s.strip_suffix("us") { Limits::time(Duration::from_micros(u.parse().unwrap())) } else { Limits::nodes(s.parse().unwrap()) } }
fn duel(nets: [Option<Arc<Network>>; 2], k: [Vec<(usize, i32)>; 2], l: [Limits; 2], pairs: usize, seed: u64) -> String {
    let next = AtomicUsize::new(0);
    let r: Vec<_> = std::thread::scope(|s| { let hs: Vec<_> = (0..knobs::env("T", 2.0) as usize).map(|_| s.spawn(|| {
        let mut t = nets.clone().map(Thinker::guided_by);
        let mut out = vec![]; let mut st = [[0f64; 4]; 2];
        loop { let i = next.fetch_add(1, Relaxed); if i >= pairs { break (out, st); }
            let mut sc = 0.0;
            for first in 0..2 {
                let mut h = opening(seed * 1000003 + i as u64);
                sc += loop {
                    if h.ending().is_some() || h.actions().len() > 200 { break h.position().winner().map_or(0.5, |w| f64::from(w.index() == first)); }
                    let p = usize::from(h.position().turn().index() != first);
                    knobs::set(&k[p]);
                    let t0 = Instant::now();
                    let a = t[p].analyse(&h, &l[p]).unwrap();
                    if a.score.is_decided() { break f64::from(a.score.is_win() == (p == 0)); }
                    st[p][0] += 1.0; st[p][1] += a.nodes as f64; st[p][2] += t0.elapsed().as_secs_f64(); st[p][3] += a.depth as f64;
                    h.play(Action::Move(a.best)).unwrap();
                };
            }
            out.push(sc / 2.0);
        }
    })).collect(); hs.into_iter().map(|h| h.join().unwrap()).collect() });
    let st = r[0].1; let v: Vec<f64> = r.into_iter().flat_map(|x| x.0).collect();
    let n = v.len() as f64; let m = v.iter().sum::<f64>() / n; let sd = (v.iter().map(|x| (x - m).powi(2)).sum::<f64>() / n / n).sqrt();
    let elo = |p: f64| -400.0 * (1.0 / p - 1.0).log10();
    format!("{:.1}% elo {:+.0} ±{:.0} | Mnps {:.2} v {:.2} depth {:.1} v {:.1} plies {:.0}", 100.0 * m, elo(m), elo(m + 1.96 * sd) - elo(m), st[0][1] / st[0][2] / 1e6, st[1][1] / st[1][2] / 1e6, st[0][3] / st[0][0], st[1][3] / st[1][0], (st[0][0]+st[1][0])/n*knobs::env("T", 2.0) as f64/2.0)
}
pub fn main(a: &[String]) {
    let t0 = Instant::now();
    match a[0].as_str() {
        "gen" => { // net nodes seconds seed out
            let n = net(&a[1]); let (nodes, secs, seed): (u64, f64, u64) = (a[2].parse().unwrap(), a[3].parse().unwrap(), a[4].parse().unwrap());
            let out = std::sync::Mutex::new(std::io::BufWriter::new(std::fs::File::create(&a[5]).unwrap()));
            let next = AtomicUsize::new(0);
            std::thread::scope(|s| for _ in 0..knobs::env("T", 2.0) as usize { s.spawn(|| { let mut t = Thinker::guided_by(n.clone());
                knobs::set(&ks(&std::env::var("K").unwrap_or_default()));
                while t0.elapsed().as_secs_f64() < secs { let g = Game::play(&mut t, nodes, (seed << 32) + next.fetch_add(1, Relaxed) as u64).unwrap(); writeln!(out.lock().unwrap(), "{g}").unwrap(); } }); });
            println!("{} games", next.load(Relaxed));
        }
        "train" => { // from out epochs files..
            let mut rng = fastrand::Rng::with_seed(1);
            let mut m = net(&a[1]).map_or_else(|| Model::random(&mut rng), |n| Model::of(&n));
            let mut ls = vec![];
            for f in &a[4..] { let t = std::fs::read_to_string(f).unwrap(); let lines: Vec<_> = t.lines().collect(); let (x, y) = lines.split_at(lines.len() / 2);
                let rd = |x: &[&str]| { let mut v = vec![]; for l in x { v.extend(lessons(&Game::parse(l).unwrap())); } v };
                std::thread::scope(|s| { let h = s.spawn(|| rd(y)); ls.extend(rd(x)); ls.extend(h.join().unwrap()); }); }
            let val = ls.split_off(ls.len() - 60000);
            println!("{} lessons, loaded {:.1?}", ls.len(), t0.elapsed());
            #[allow(unsafe_code)] unsafe { std::env::set_var("EP", &a[3]); } fit(&mut m, &mut ls, &mut rng, |_| {});
            for (n, s) in [("train", &ls[..60000]), ("val", &val[..])] { let e = errors(&m, s); print!("{n} mse {:.5} surprise {:.4}; ", e.squared_chance / e.lessons as f64, e.surprise / e.moves as f64); }
            std::fs::write(&a[2], m.to_bytes()).unwrap();
        }
        "match" => { // netA netB limit pairs knobsB knobsA...
            let ls: Vec<_> = a[3].split('/').collect();
            for ka in &a[6..] { println!("{ka:24} {}", duel([net(&a[1]), net(&a[2])], [[ks(&a[5]), ks(ka)].concat(), ks(&a[5])], [lim(ls[0]), lim(ls[ls.len() - 1])], a[4].parse().unwrap(), knobs::env("SEED", 1.0) as u64)); }
        }
        "spsa" => { // net limit seconds base idx:value:step..
            let n = net(&a[1]); let l = lim(&a[2]); let secs: f64 = a[3].parse().unwrap();
            let mut p: Vec<(usize, f64, f64)> = a[5..].iter().map(|x| { let v: Vec<_> = x.split(':').collect(); (v[0].parse().unwrap(), v[1].parse().unwrap(), v[2].parse().unwrap()) }).collect();
            let mut rng = fastrand::Rng::with_seed(7); let mut it = 0;
            while t0.elapsed().as_secs_f64() < secs { it += 1;
                let d: Vec<f64> = p.iter().map(|_| if rng.bool() { 1.0 } else { -1.0 }).collect();
                let k = [1.0, -1.0].map(|s| [ks(&a[4]), p.iter().zip(&d).map(|(p, d)| (p.0, (p.1 + s * d * p.2).round() as i32)).collect()].concat());
                let r = duel([n.clone(), n.clone()], k, [l.clone(), l.clone()], 8, 1000 + it);
                let m: f64 = r.split('%').next().unwrap().parse::<f64>().unwrap() / 100.0 - 0.5;
                let rate = knobs::env("RATE", 0.5) as f64 * (1.0 - 0.7 * t0.elapsed().as_secs_f64() / secs);
                for (p, d) in p.iter_mut().zip(&d) { p.1 += rate * m * d * p.2; }
            }
            println!("{it} its {}", p.iter().map(|p| format!("{}={:.0}", p.0, p.1)).collect::<Vec<_>>().join(","));
        }
        "run" => { println!("{:?}", super::train(super::Recipe { seed: 1, games: a[3].parse().unwrap(), nodes: a[4].parse().unwrap() }, a[2].parse().unwrap(), a[1].as_ref(), &indicatif::ProgressBar::hidden())); }
        _ => panic!(),
    }
    println!("[{:.0?}]", t0.elapsed());
}
