//! What a process has used. It needs Linux's `/proc`.

use std::time::Duration;

use nix::time::clock_getcpuclockid;
use nix::unistd::Pid;

/// Of the process with this id.
#[derive(Clone, Copy)]
pub struct Meter(pub u32);

impl Meter {
    /// Of all its threads. It can be read until the process has been waited for.
    pub fn cpu_time(self) -> Duration {
        let clock = clock_getcpuclockid(Pid::from_raw(self.0 as i32)).unwrap();
        clock.now().unwrap().into()
    }

    /// A process that has ended has none.
    pub fn megabytes(self) -> Option<u64> {
        self.status("VmRSS:")
    }

    pub fn peak_megabytes(self) -> Option<u64> {
        self.status("VmHWM:")
    }

    /// The peak starts again from the present size.
    pub fn reset_peak(self) {
        std::fs::write(format!("/proc/{}/clear_refs", self.0), "5").unwrap();
    }

    fn status(self, field: &str) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0)).ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix(field))?;
        let kibibytes: u64 = line.trim_end_matches("kB").trim().parse().unwrap();
        Some(kibibytes * 1024 / 1_000_000)
    }
}
