package app.wobble.ui;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Function;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;

/** Loads the window's layouts, which are part of the program and so cannot be missing. */
public final class Layouts {
    private Layouts() {}

    /** The file lies beside the class. */
    public static Parent load(Class<?> beside, String file, Function<Class<?>, Object> controllers) {
        FXMLLoader loader = new FXMLLoader(beside.getResource(file));
        loader.setControllerFactory(controllers::apply);
        try {
            return loader.load();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
