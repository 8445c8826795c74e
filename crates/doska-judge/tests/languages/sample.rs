use std::collections::HashSet;

fn walk(n: i64) -> i64 {
    if n == 0 { 0 } else { std::hint::black_box(walk(n - 1)) + 1 }
}

impl Solution {
    pub fn probe_all(mode: i32, big: i64, half: f64, flag: bool, letter: char, text: String,
                     nums: Vec<i32>, words: &[String], grid: Vec<Vec<char>>) -> Vec<String> {
        let done = match mode {
            0 => {
                let sum: i32 = VecDeque::from(nums).iter().sum();
                return vec![(big + 1).to_string(), (half * 4.0).to_string(), sum.to_string(),
                    if flag { "y" } else { "n" }.into(), letter.into(), text, words[1].clone(), grid[1][0].into()];
            }
            1 => return vec![walk(big).to_string()],
            2 => return vec![nums[big as usize].to_string()], // crash
            3 => std::fs::read(text).is_ok(),
            4 => std::process::Command::new("/bin/true").spawn().is_ok(),
            _ => std::net::TcpStream::connect(("127.0.0.1", big as u16)).is_ok(),
        };
        vec![if done { "done" } else { "refused" }.into()]
    }

    pub fn mark(grid: &mut Vec<Vec<char>>, letter: char) {
        grid[0][1] = letter;
    }

    pub fn pairs(nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.iter().map(|&it| vec![it, -it]).collect()
    }
}
