package app.wobble.cli.terminal;

/** A command could not finish. The message is a whole sentence for the user. */
public final class CommandFailure extends Exception {
    private static final long serialVersionUID = 1;

    public CommandFailure(String message) {
        super(message);
    }
}
