package app.wobble.physics.constraints;

/** A symmetric, positive definite matrix with two diagonals on each side of the main one, factored as L D Lᵀ. */
final class BandMatrix {
    /** D, and the two diagonals of L. */
    private final double[] pivots;

    private final double[] near;
    private final double[] far;

    BandMatrix(int rows) {
        pivots = new double[rows];
        near = new double[rows];
        far = new double[rows];
    }

    /** Takes the next row of a block that begins at {@code first}: its entries up to the main diagonal. */
    void eliminate(int first, int row, double twoBefore, double oneBefore, double diagonal) {
        far[row] = row - 2 < first ? 0 : twoBefore / pivots[row - 2];
        double left = row - 1 < first ? 0 : oneBefore - twoBefore * near[row - 1];
        near[row] = row - 1 < first ? 0 : left / pivots[row - 1];
        // Rounding must not make a pivot vanish where pins leave the rows dependent.
        pivots[row] = Math.max(diagonal - far[row] * twoBefore - near[row] * left, 1e-12 * diagonal);
    }

    double pivot(int row) {
        return pivots[row];
    }

    /** Replaces the right-hand side of one block with its solution. */
    void solve(int first, int end, double[] values) {
        for (int row = first + 1; row < end; row++) {
            values[row] -= near[row] * values[row - 1] + (row - 2 < first ? 0 : far[row] * values[row - 2]);
        }
        for (int row = end - 1; row >= first; row--) {
            values[row] = values[row] / pivots[row]
                    - (row + 1 < end ? near[row + 1] * values[row + 1] : 0)
                    - (row + 2 < end ? far[row + 2] * values[row + 2] : 0);
        }
    }
}
