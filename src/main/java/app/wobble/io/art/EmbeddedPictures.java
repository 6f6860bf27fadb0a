package app.wobble.io.art;

import com.github.weisj.jsvg.parser.DomDocument;
import com.github.weisj.jsvg.parser.resources.RenderableResource;
import com.github.weisj.jsvg.parser.resources.ResourceLoader;
import com.github.weisj.jsvg.parser.resources.ResourceSupplier;
import com.github.weisj.jsvg.parser.resources.impl.ImageResource;
import java.io.IOException;
import java.net.URI;
import java.util.Base64;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.w3c.dom.Element;

/** The pictures within an SVG, read as picture files are: upright, and with their greys as written. */
final class EmbeddedPictures implements ResourceLoader {
    static final String UNREADABLE = "An embedded picture was left out: it is not a readable PNG, JPEG or GIF.";

    private final Map<Element, byte[]> encoded = new LinkedHashMap<>();
    private final Map<URI, RenderableResource> decoded = new HashMap<>();
    private long pixels;

    /** Counts the picture at a data URL toward the limit, by its header alone. Returns whether that is readable. */
    boolean add(Element image, String url) {
        try {
            byte[] content = Base64.getMimeDecoder().decode(url.substring(url.indexOf(',') + 1));
            pixels += PictureReader.pixelCount(content);
            encoded.put(image, content);
        } catch (IOException | IllegalArgumentException unreadable) {
            return false;
        }
        ArtLimit.EMBEDDED_PIXELS.check(pixels);
        return true;
    }

    /** Points each element at its decoded picture, or takes it out if that is damaged. */
    void decode(Collection<String> notes) {
        encoded.forEach((image, content) -> {
            try {
                URI address = URI.create("data:," + decoded.size());
                decoded.put(address, new ImageResource(PictureReader.whole(content, notes)));
                SvgXml.setHref(image, address.toString());
            } catch (IllegalArgumentException damaged) {
                notes.add(UNREADABLE);
                image.getParentNode().removeChild(image);
            }
        });
    }

    @Override
    public ResourceSupplier<RenderableResource> loadImage(DomDocument document, URI address) {
        return platform -> Optional.ofNullable(decoded.get(address));
    }
}
