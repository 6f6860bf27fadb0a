package app.wobble.io.models;

import app.wobble.io.files.Refusal;
import java.util.regex.Pattern;

/** A line of a model's file, which reads the numbers on it and names itself in a refusal. */
record Place(int line) {
    /** Far past any real model, and small enough that no conversion or sum of squares overflows. */
    private static final double LARGEST = 1e12;

    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

    IllegalArgumentException fault(String clause) {
        return new IllegalArgumentException("on line " + line + ", " + clause);
    }

    /** Stricter than Java, which reads 2d as 2, and takes NaN. */
    double number(String name, String text) {
        if (!DECIMAL.matcher(text).matches()) {
            throw fault(name + " must be a number such as 2 or 0.5, but is " + Refusal.quoted(text));
        }
        double value = Double.parseDouble(text);
        if (Math.abs(value) > LARGEST) {
            throw fault(name + " is " + Refusal.excerpt(text) + ", which is past the limit of 1e12");
        }
        return value;
    }

    double notNegative(String name, String text) {
        double value = number(name, text);
        if (value < 0) {
            throw fault(name + " must be 0 or more, but is " + Refusal.excerpt(text));
        }
        return value;
    }
}
