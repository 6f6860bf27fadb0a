package app.wobble.io.art;

import app.wobble.io.imports.ArtOptions;
import app.wobble.io.imports.Imported;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * The separate pieces of a drawing, a picture or a text, which can be meshed any number of times. What cannot be used
 * is refused with an {@link IllegalArgumentException} that gives the cause. Internal.
 */
public final class Artwork {
    private final List<Piece> pieces;
    private final List<String> notes;

    private Artwork(Function<Collection<String>, List<Piece>> reader) {
        Set<String> noted = new LinkedHashSet<>();
        pieces = List.copyOf(reader.apply(noted));
        notes = List.copyOf(noted);
    }

    /** Reads an SVG, and gives its pieces the name. Nothing that it links to is read. */
    public static Artwork fromSvg(byte[] content, String name) {
        return new Artwork(notes -> Tracing.ofDrawing(SvgReader.read(content, notes), name, notes));
    }

    public static Artwork fromPicture(byte[] content, String name) {
        return new Artwork(notes -> Tracing.ofPicture(PictureReader.read(content, notes), name, notes));
    }

    public static String urlOfPicture(byte[] content) {
        return PictureReader.read(content, new ArrayList<>()).url();
    }

    /** Sets one or more lines in the bold of one of the {@link #fontFamilies}, or in a face given by its full name. */
    public static Artwork fromText(String text, String fontFamily) {
        return new Artwork(notes -> Lettering.set(text, fontFamily, notes));
    }

    /** The installed fonts, in alphabetical order. */
    public static List<String> fontFamilies() {
        return Lettering.families();
    }

    /** A scene that is ready to play: the artwork above a floor, between two walls. */
    public Imported toScene(ArtOptions options) {
        return new Casting(pieces, notes, options).scene();
    }
}
