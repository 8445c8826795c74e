fn solve(board: &[Vec<char>]) -> Vec<Vec<u32>> {
    let grid = vec![vec![0; board[0].len()]; board.len()];
    // en: Number the squares in the order of the tour, from 1 on the square K.
    // ru: Пронумеруйте клетки в порядке обхода, начиная с 1 на клетке K.
    grid
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows = input.split_whitespace().skip(2);
    let board: Vec<Vec<char>> = rows.map(|line| line.chars().collect()).collect();
    for row in solve(&board) {
        let numbers: Vec<String> = row.iter().map(u32::to_string).collect();
        println!("{}", numbers.join(" "));
    }
}
