package app.wobble.web.standin;

import java.io.IOException;

/** Jackson throws it for an order of bytes that it does not know. */
final class CharConversionException extends IOException {
    private static final long serialVersionUID = 1;

    CharConversionException(String message) {
        super(message);
    }
}
