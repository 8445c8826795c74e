class Solution {
    public boolean checkMove(char[][] board, int row, int col, char color) {
        // en: Does a disc of this colour on (row, col) capture a line?
        // ru: Захватит ли линию фишка этого цвета на клетке (row, col)?
        return false;
    }
}
