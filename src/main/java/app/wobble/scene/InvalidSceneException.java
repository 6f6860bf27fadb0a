package app.wobble.scene;

/** A value that no scene may hold. */
public final class InvalidSceneException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final String field;
    private final String reason;

    InvalidSceneException(String field, String reason) {
        super(field.isEmpty() ? reason : field + " " + reason);
        this.field = field;
        this.reason = reason;
    }

    /** The path of the value within the record that refused it, such as {@code springs[3].b}. May be empty. */
    public String field() {
        return field;
    }

    /** What is wrong with the value, in words that follow its path. */
    public String reason() {
        return reason;
    }
}
