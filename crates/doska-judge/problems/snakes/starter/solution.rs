fn solve(board: &[Vec<i32>]) -> i32 {
    // en: The fewest throws from square 1 to the last square, or -1.
    // ru: Наименьшее число бросков от клетки 1 до последней или -1.
    -1
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let board: Vec<Vec<i32>> = numbers[1..].chunks(numbers[0] as usize).map(Vec::from).collect();
    println!("{}", solve(&board));
}
