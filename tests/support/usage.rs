//! What a process uses, from `/proc`.

use std::fs;

/// Of the process with this id.
pub struct Usage(pub u32);

impl Usage {
    /// From the scheduler, which counts nanoseconds where `/proc/PID/stat` counts hundredths.
    pub fn cpu_seconds(&self) -> f64 {
        self.scheduler_total(0) / 1e9
    }

    /// How often any of its threads has been given a core.
    pub fn wake_ups(&self) -> f64 {
        self.scheduler_total(2)
    }

    pub fn resident_mib(&self) -> f64 {
        self.status_number("VmRSS:") / 1024.0
    }

    pub fn peak_mib(&self) -> f64 {
        self.status_number("VmHWM:") / 1024.0
    }

    /// The part of its resident memory that is no file's.
    pub fn private_mib(&self) -> f64 {
        self.status_number("RssAnon:") / 1024.0
    }

    pub fn threads(&self) -> f64 {
        self.status_number("Threads:")
    }

    pub fn open_files(&self) -> f64 {
        fs::read_dir(format!("/proc/{}/fd", self.0)).unwrap().count() as f64
    }

    fn scheduler_total(&self, column: usize) -> f64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0)).unwrap().flatten();
        let lines = threads.flat_map(|it| fs::read_to_string(it.path().join("schedstat")));
        lines.map(|it| it.split_whitespace().nth(column).unwrap().parse::<f64>().unwrap()).sum()
    }

    fn status_number(&self, label: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0)).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix(label)).unwrap();
        line.trim_end_matches("kB").trim().parse().unwrap()
    }
}
