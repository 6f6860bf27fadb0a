package app.wobble.export;

/** A scene could not be run as far as was asked. The message is a whole sentence for the user. */
public final class RunFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    RunFailure(String message) {
        super(message);
    }
}
