//! The shared harness: seeded addresses and keys, child processes that stop with it, and mismatch counts.

use fastrand::Rng;
use ringscope::Scenario;
use serde_json::Value;
use std::fs::{self, File};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub type ProofResult<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Redis's cluster bus listens this far above a node's port.
const BUS_OFFSET: u16 = 10_000;

pub struct Harness {
    pub random: Rng,
    pub list_count: usize,
    pub key_count: usize,
    pub mismatch_count: usize,
    directory: PathBuf,
    children: Vec<Child>,
    allocated_addresses: Vec<SocketAddr>,
}

impl Harness {
    pub fn new(seed: u64) -> ProofResult<Self> {
        let directory = std::env::temp_dir().join(format!("ringscope-prove-{}", std::process::id()));
        fs::create_dir(&directory)?;
        let random = Rng::with_seed(seed);
        Ok(Self {
            random,
            list_count: 0,
            key_count: 0,
            mismatch_count: 0,
            directory,
            children: Vec::new(),
            allocated_addresses: Vec::new(),
        })
    }

    /// The path of a file in a directory that is deleted when the harness is dropped.
    pub fn get_path(&self, name: &str) -> String {
        self.directory.join(name).display().to_string()
    }

    pub fn generate_host(&mut self) -> Ipv4Addr {
        Ipv4Addr::new(127, self.random.u8(1..255), self.random.u8(..), self.random.u8(1..255))
    }

    /// An address on `host` that nothing listens on, so that requests reach only the harness's own processes.
    /// It has the port `requested`, unless that is taken.
    pub fn allocate_address(&mut self, host: Ipv4Addr, mut requested: Option<u16>) -> ProofResult<SocketAddr> {
        for _ in 0..100 {
            let port = requested.take().unwrap_or_else(|| self.random.u16(20_000..22_000));
            let is_free = [port, port + BUS_OFFSET].iter().all(|&port| TcpListener::bind((host, port)).is_ok());
            if is_free && !self.allocated_addresses.contains(&(host, port).into()) {
                self.allocated_addresses.push((host, port).into());
                return Ok((host, port).into());
            }
        }
        Err(format!("no port is free on {host}").into())
    }

    /// Distinct keys of many lengths, with braces and non-ASCII letters, that every protocol here carries unquoted.
    pub fn generate_keys(&mut self, count: usize) -> Vec<String> {
        let characters: Vec<char> = "abcxyzABC0123456789:/-_.{}{}é中😀".chars().collect();
        let mut generate_key = |index| {
            let length = self.random.usize(..30);
            let stem: String = (0..length).filter_map(|_| self.random.choice(&characters)).collect();
            format!("{stem}={index}")
        };
        (0..count).map(&mut generate_key).collect()
    }

    /// Starts a program in the harness's directory, and waits until it is `ready`.
    pub fn start(&mut self, program: &str, arguments: &[&str], ready: impl Fn() -> bool) -> ProofResult {
        let log = File::create(self.get_path("log"))?;
        let mut command = Command::new(program);
        command.args(arguments).current_dir(&self.directory).stdout(log.try_clone()?).stderr(log);
        self.children.push(command.spawn().map_err(|error| format!("{program}: {error}"))?);
        wait_until(program, ready).map_err(|error| {
            format!("{error}\n{}", fs::read_to_string(self.get_path("log")).unwrap_or_default()).into()
        })
    }

    pub fn start_nginx(&mut self, http_blocks: &str, ready: impl Fn() -> bool) -> ProofResult {
        let temp_paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"))
            .concat();
        let main = "daemon off; master_process off; pid nginx.pid; events {}";
        fs::write(
            self.get_path("nginx.conf"),
            format!("{main} http {{ access_log off; {temp_paths} {http_blocks} }}"),
        )?;
        self.start("nginx", &["-p", &self.get_path(""), "-c", "nginx.conf", "-e", "stderr"], ready)
    }

    pub fn start_haproxy(&mut self, sections: &str, ready: impl Fn() -> bool) -> ProofResult {
        let defaults = "defaults\n mode http\n timeout connect 5s\n timeout client 5s\n timeout server 5s";
        fs::write(self.get_path("haproxy.cfg"), format!("global\n maxconn 100\n nbthread 1\n{defaults}\n{sections}"))?;
        self.start("haproxy", &["-db", "-f", "haproxy.cfg"], ready)
    }

    pub fn stop_all(&mut self) {
        for mut child in self.children.drain(..) {
            _ = child.kill().and_then(|()| child.wait());
        }
    }

    /// Runs a program to its end with these lines as its input, and returns all that it printed.
    pub fn run(&self, program: &str, arguments: &[&str], lines: &[String]) -> ProofResult<String> {
        fs::write(self.get_path("input"), lines.iter().map(|line| format!("{line}\n")).collect::<String>())?;
        let input = Stdio::from(File::open(self.get_path("input"))?);
        let output = Command::new(program).args(arguments).stdin(input).output();
        let output = output.map_err(|error| format!("{program}: {error}"))?;
        let output_text = String::from_utf8([output.stdout, output.stderr].concat())?;
        if output.status.success() {
            Ok(output_text)
        } else {
            Err(format!("{program} {arguments:?} failed:\n{output_text}").into())
        }
    }

    /// The first number with dots that a program prints about itself.
    pub fn get_version(&self, program: &str, flag: &str) -> ProofResult<String> {
        let output_text = self.run(program, &[flag], &[])?;
        let mut numbers = output_text.split(|character: char| !character.is_ascii_digit() && character != '.');
        Ok(numbers.find(|number| number.contains('.')).unwrap_or("?").to_owned())
    }

    /// Compares a real program's owner of each key, if it has a stable one, against `locate`.
    pub fn compare(&mut self, scenario: &Value, keys: &[String], actual: &[Option<String>]) -> ProofResult {
        let expected = ringscope::locate(&Scenario::from_value(scenario)?, keys.iter().map(String::as_str))?;
        if expected.len() != actual.len() {
            return Err(format!("{} keys got {} answers", expected.len(), actual.len()).into());
        }
        let mismatches: Vec<_> = expected
            .iter()
            .zip(actual)
            .filter(|(expected, actual)| expected.node.as_deref() != actual.as_deref())
            .collect();
        if let Some((expected, actual)) = mismatches.first() {
            eprintln!("{:?} is on {actual:?}, not on {:?}, in {scenario}", expected.key, expected.node);
        }
        self.list_count += 1;
        self.key_count += expected.len();
        self.mismatch_count += mismatches.len();
        Ok(())
    }
}

impl Drop for Harness {
    fn drop(&mut self) {
        self.stop_all();
        _ = fs::remove_dir_all(&self.directory);
    }
}

pub fn wait_until(description: &str, ready: impl Fn() -> bool) -> ProofResult {
    let started = Instant::now();
    while !ready() {
        if started.elapsed() > Duration::from_secs(30) {
            return Err(format!("timed out waiting for {description}").into());
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    Ok(())
}
