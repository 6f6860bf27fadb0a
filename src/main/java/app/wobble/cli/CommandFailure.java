package app.wobble.cli;

/** A command could not finish. The message is a whole sentence for the user. */
final class CommandFailure extends Exception {
    private static final long serialVersionUID = 1;

    CommandFailure(String message) {
        super(message);
    }
}
