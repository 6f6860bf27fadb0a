package app.wobble.geometry.spatial;

/** An axis-aligned box in metres that is reused, so that a query allocates nothing. */
public final class Bounds {
    public double left;
    public double bottom;
    public double right;
    public double top;

    public void clear() {
        left = Double.POSITIVE_INFINITY;
        bottom = Double.POSITIVE_INFINITY;
        right = Double.NEGATIVE_INFINITY;
        top = Double.NEGATIVE_INFINITY;
    }

    /** Makes it the square around a point. */
    public void around(double x, double y, double radius) {
        left = x - radius;
        right = x + radius;
        bottom = y - radius;
        top = y + radius;
    }

    public void include(double x, double y, double radius) {
        left = x - radius < left ? x - radius : left;
        right = x + radius > right ? x + radius : right;
        bottom = y - radius < bottom ? y - radius : bottom;
        top = y + radius > top ? y + radius : top;
    }

    public void include(Bounds other) {
        left = other.left < left ? other.left : left;
        right = other.right > right ? other.right : right;
        bottom = other.bottom < bottom ? other.bottom : bottom;
        top = other.top > top ? other.top : top;
    }

    public void grow(double margin) {
        left -= margin;
        right += margin;
        bottom -= margin;
        top += margin;
    }

    /** A new box, wider by a margin on every side. */
    public Bounds grown(double margin) {
        Bounds copy = new Bounds();
        copy.clear();
        copy.include(this);
        copy.grow(margin);
        return copy;
    }

    public void set(Bounds other) {
        left = other.left;
        bottom = other.bottom;
        right = other.right;
        top = other.top;
    }

    public boolean isSameAs(Bounds other) {
        return left == other.left && bottom == other.bottom && right == other.right && top == other.top;
    }

    public boolean overlaps(Bounds other) {
        return left <= other.right && other.left <= right && bottom <= other.top && other.bottom <= top;
    }

    /** 1 if the square around a point overlaps it, or else 0. A branch would be mispredicted half the time. */
    public int hits(double x, double y, double radius) {
        // A difference is negative just when they miss on that side.
        long signs = Double.doubleToRawLongBits(x + radius - left)
                | Double.doubleToRawLongBits(right - x + radius)
                | Double.doubleToRawLongBits(y + radius - bottom)
                | Double.doubleToRawLongBits(top - y + radius);
        return (int) (~signs >>> 63);
    }
}
