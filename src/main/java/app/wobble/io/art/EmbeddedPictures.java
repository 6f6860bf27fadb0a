package app.wobble.io.art;

import com.github.weisj.jsvg.parser.DomDocument;
import com.github.weisj.jsvg.parser.resources.RenderableResource;
import com.github.weisj.jsvg.parser.resources.ResourceLoader;
import com.github.weisj.jsvg.parser.resources.ResourceSupplier;
import com.github.weisj.jsvg.parser.resources.impl.ImageResource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.util.Base64;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The pictures within an SVG, read as picture files are: upright, and with their greys as written. */
final class EmbeddedPictures implements ResourceLoader {
    private final Map<URI, RenderableResource> decoded = new HashMap<>();
    private long pixels;

    /** Decodes a data URL, and gives the address by which the drawing now finds it. An unreadable one has none. */
    Optional<URI> add(String url, Collection<String> notes) {
        byte[] content;
        try {
            content = Base64.getMimeDecoder().decode(url.substring(url.indexOf(',') + 1));
            pixels += pixelsIn(content);
        } catch (IOException | IllegalArgumentException unreadable) {
            return Optional.empty();
        }
        ArtLimit.EMBEDDED_PIXELS.check(pixels);
        try {
            URI address = URI.create("data:," + decoded.size());
            decoded.put(address, new ImageResource(PictureReader.whole(content, notes)));
            return Optional.of(address);
        } catch (IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }

    @Override
    public ResourceSupplier<RenderableResource> loadImage(DomDocument document, URI address) {
        return platform -> Optional.ofNullable(decoded.get(address));
    }

    /** From the header alone, so that a huge picture is refused before it takes memory. */
    private static long pixelsIn(byte[] content) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(content))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new IOException("not a picture");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in);
                return (long) reader.getWidth(0) * reader.getHeight(0);
            } finally {
                reader.dispose();
            }
        }
    }
}
