package app.wobble.editor.plot;

/** One curve of the plot, and one column of its table. */
public enum Series {
    KINETIC(Quantity.ENERGY, "Kinetic"),
    GRAVITATIONAL(Quantity.ENERGY, "Gravitational"),
    ELASTIC(Quantity.ENERGY, "Elastic"),
    TOTAL(Quantity.ENERGY, "Total"),
    X(Quantity.POSITION, "x"),
    Y(Quantity.POSITION, "y"),
    VX(Quantity.VELOCITY, "vx"),
    VY(Quantity.VELOCITY, "vy"),
    SPEED(Quantity.VELOCITY, "Speed");

    private final Quantity quantity;
    private final String title;

    Series(Quantity quantity, String title) {
        this.quantity = quantity;
        this.title = title;
    }

    public Quantity quantity() {
        return quantity;
    }

    public String title() {
        return title;
    }
}
