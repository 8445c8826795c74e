fn solve(board: &[Vec<char>], row: usize, col: usize, color: char) -> bool {
    // en: Does a disc of this colour on (row, col) capture a line?
    // ru: Захватит ли линию фишка этого цвета на клетке (row, col)?
    false
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let board: Vec<Vec<char>> = words[..8].iter().map(|line| line.chars().collect()).collect();
    let (row, col) = (words[8].parse().unwrap(), words[9].parse().unwrap());
    println!("{}", solve(&board, row, col, words[10].parse().unwrap()));
}
