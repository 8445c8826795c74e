use std::os::unix::fs::PermissionsExt;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use super::*;

const SIZE: u64 = 1 << 20;

fn cache() -> (tempfile::TempDir, Cache) {
    let home = tempfile::tempdir().unwrap();
    let cache = Cache::open(home.path(), SIZE).unwrap();
    (home, cache)
}

fn key(number: usize) -> Key {
    Key::new("test", [number.to_string()])
}

fn age(cache: &Cache, number: usize, by: Duration) {
    let entry = File::open(cache.root.join(key(number).name())).unwrap();
    entry.set_modified(SystemTime::now() - by).unwrap();
}

fn folder_with(cache: &Cache, number: usize, bytes: &[u8]) -> PathBuf {
    cache.folder(&key(number), |at| fs::write(at.join("file"), bytes)).unwrap().unwrap()
}

#[test]
fn the_least_recently_used_go_first() {
    let (_home, cache) = cache();
    for number in 0..30 {
        cache.write(&key(number), &[0; 100_000]).unwrap();
        age(&cache, number, Duration::from_secs(100 - number as u64));
        assert!(cache.read(&key(0)).is_some());
        assert!(Fill::of(&cache.root).bytes <= SIZE);
    }
    let kept: Vec<_> = (1..30).filter(|&number| cache.read(&key(number)).is_some()).collect();
    assert!(kept.len() >= 6);
    assert_eq!(kept, Vec::from_iter(30 - kept.len()..30));
}

#[test]
fn a_folder_stays_while_it_may_be_in_use() {
    let (_home, cache) = cache();
    let [idle, busy] = [0, 1].map(|number| folder_with(&cache, number, &[0; 450_000]));
    age(&cache, 0, room::IN_USE * 2);
    age(&cache, 1, room::IN_USE / 2);
    folder_with(&cache, 2, &[0; 450_000]);
    assert_eq!((idle.exists(), busy.exists()), (false, true));
}

#[test]
fn damage_is_noticed_and_mended() {
    let (_home, cache) = cache();
    cache.write(&key(0), b"right").unwrap();
    fs::write(cache.root.join(key(0).name()), [0; 37]).unwrap();
    assert_eq!(cache.read(&key(0)), None);
    let damages: [fn(PathBuf) -> io::Result<()>; 3] = [
        |file| fs::write(file, "cut"),
        |file| fs::write(&file, "wrong").and(File::open(file)?.set_modified(std::time::UNIX_EPOCH)),
        fs::remove_file,
    ];
    for damage in damages {
        damage(folder_with(&cache, 1, b"right").join("file")).unwrap();
        assert_eq!(cache.find_folder(&key(1)), None);
        assert_eq!(fs::read(folder_with(&cache, 1, b"right").join("file")).unwrap(), b"right");
    }
}

#[test]
fn a_folder_is_made_once_and_a_failure_leaves_nothing() {
    let (_home, cache) = cache();
    assert_eq!(cache.folder(&key(0), |_| Err("failed")), Err("failed"));
    assert_eq!(Fill::of(&cache.root).files, 1, "only the ledger");
    let made = AtomicUsize::new(0);
    let make = |at: &Path| fs::write(at.join("file"), [made.fetch_add(1, Ordering::SeqCst) as u8]);
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| assert!(cache.folder(&key(0), make).unwrap().is_some()));
        }
    });
    assert_eq!(made.into_inner(), 1);
}

#[test]
fn a_cache_that_others_can_reach_is_not_used() {
    let (home, cache) = cache();
    fs::set_permissions(&cache.root, PermissionsExt::from_mode(0o777)).unwrap();
    assert!(Cache::open(home.path(), SIZE).is_none());
}
