//! Embeds the frozen editions and the commit.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn git(arguments: &[&str]) -> Option<String> {
    let output = Command::new("git").args(arguments).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8(output.stdout).ok()?.trim().to_owned())
}

fn commit() -> Option<String> {
    println!("cargo::rerun-if-env-changed=RUINSEED_COMMIT");
    env::var("RUINSEED_COMMIT").ok().or_else(|| {
        // The reflog grows whenever HEAD moves, whichever branch it is on.
        if let Some(log) = git(&["rev-parse", "--git-path", "logs/HEAD"]).filter(|log| Path::new(log).exists()) {
            println!("cargo::rerun-if-changed={log}");
        }
        git(&["rev-parse", "--short=8", "HEAD"])
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rustc-env=RUINSEED_COMMIT={}", commit().unwrap_or_else(|| "unknown".into()));
    println!("cargo::rerun-if-changed=editions");
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let (mut editions, mut golden) = (String::new(), String::new());
    for folder in (1..).map(|number| root.join(format!("editions/{number}"))).take_while(|folder| folder.is_dir()) {
        let mut files: Vec<PathBuf> = fs::read_dir(&folder)?.flatten().map(|entry| entry.path()).collect();
        files.retain(|file| file.extension().is_some_and(|extension| extension == "csv"));
        files.sort();
        editions += &format!("(include_str!({:?}), &[", folder.join("fingerprint.txt"));
        for file in files {
            editions += &format!("({:?}, include_str!({file:?})),", file.file_stem().unwrap_or_default());
        }
        editions += "]),";
        golden += &fs::read_to_string(folder.join("golden.txt"))?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("editions.rs"), format!("&[{editions}]"))?;
    Ok(fs::write(out.join("golden.txt"), golden)?)
}
