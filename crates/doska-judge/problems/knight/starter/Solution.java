class Solution {
    public int[][] knightTour(String[] board) {
        int[][] grid = new int[board.length][board[0].length()];
        // en: Number the squares in the order of the tour, from 1 on the square K.
        // ru: Пронумеруйте клетки в порядке обхода, начиная с 1 на клетке K.
        return grid;
    }
}
