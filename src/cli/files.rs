//! Reads tables and links from disk.

use crate::content::{Content, MAX_TABLE_BYTES, Tables};
use crate::run::MAX_LINK_BYTES;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Reads one byte past `limit` at most, which is enough for the parser to refuse it by name.
fn read_text(source: impl Read, name: &str, limit: usize) -> Result<String, String> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(|error| format!("cannot read {name}: {error}"))?;
    if bytes.len() > limit {
        return Ok(String::from_utf8_lossy(&bytes).into_owned());
    }
    String::from_utf8(bytes)
        .map_err(|_| format!("{name} is not UTF-8 text; save it as UTF-8 (in Excel, \"CSV UTF-8\")"))
}

fn read_file(path: &Path, limit: usize) -> Result<String, String> {
    let name = path.display().to_string();
    read_text(std::fs::File::open(path).map_err(|error| format!("cannot read {name}: {error}"))?, &name, limit)
}

fn is_csv(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"))
}

fn csv_files(path: &Path) -> Result<Vec<PathBuf>, String> {
    let name = path.display();
    if !path.is_dir() {
        return match path.exists() {
            true if !is_csv(path) => {
                Err(format!("{name} is not a CSV file; save each sheet as CSV, named after its table"))
            }
            _ => Ok(vec![path.to_owned()]),
        };
    }
    let entries = std::fs::read_dir(path).map_err(|error| format!("cannot read {name}: {error}"))?;
    // Editors leave lock and backup files beside the ones that they have open.
    let is_litter = |file: &Path| file.file_name().is_some_and(|name| name.to_string_lossy().starts_with(['.', '~']));
    let mut files: Vec<PathBuf> =
        entries.flatten().map(|entry| entry.path()).filter(|file| is_csv(file) && !is_litter(file)).collect();
    files.sort();
    if files.is_empty() { Err(format!("{name} holds no CSV files")) } else { Ok(files) }
}

/// The built-in tables, with those at `data` in their place.
pub fn tables(data: Option<&Path>) -> Result<Tables, String> {
    let mut tables = Tables::shipped();
    for file in data.map(csv_files).transpose()?.unwrap_or_default() {
        tables.replace(&file.file_stem().unwrap_or_default().to_string_lossy(), &read_file(&file, MAX_TABLE_BYTES)?);
    }
    Ok(tables)
}

pub fn content(data: Option<&Path>) -> Result<Arc<Content>, String> {
    if data.is_none() {
        return Ok(Content::shipped());
    }
    Content::from_tables(tables(data)?).map(Arc::new).map_err(|faults| format!("the tables have faults:\n{faults}"))
}

pub fn link_text(argument: &str) -> Result<String, String> {
    let path = Path::new(argument);
    let text = match argument {
        "-" => read_text(std::io::stdin(), "standard input", MAX_LINK_BYTES)?,
        _ if path.is_file() || !argument.contains(['=', '#']) => read_file(path, MAX_LINK_BYTES)?,
        _ => argument.to_owned(),
    };
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}
