package app.wobble.io.models;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An XML element that knows its line. Names are in lower case, without a prefix. */
record Element(String name, Place place, Map<String, String> attributes, List<Element> children, StringBuilder text) {
    private static final int DEEPEST = 64;
    private static final int MOST_ELEMENTS = 200_000;

    Element(String name, Place place) {
        this(name, place, new LinkedHashMap<>(), new ArrayList<>(), new StringBuilder());
    }

    /** Reads no other file, whatever the DOCTYPE says. */
    static Element parse(String xml) {
        Builder builder = new Builder();
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            // The text is decoded already, and a blank line before the declaration would be a fault.
            String body = xml.replaceFirst("\\A(\\s*+)<\\?xml\\s[^>]*>", "$1");
            factory.newSAXParser().parse(new InputSource(new StringReader(body)), builder);
        } catch (SAXParseException broken) {
            String cause = String.valueOf(broken.getMessage()).replaceFirst("\\.\\s*$", "");
            throw new Place(Math.max(1, broken.getLineNumber())).fault("its XML is broken or cut short: " + cause);
        } catch (SAXException | ParserConfigurationException | IOException unreadable) {
            throw new IllegalArgumentException("its XML cannot be read", unreadable);
        }
        return builder.document.children.get(0);
    }

    String attribute(String key) {
        return attributes.getOrDefault(key, "");
    }

    String content() {
        return text.toString().strip();
    }

    /** This element and all within it, in the file's order. */
    Stream<Element> all() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(Element::all));
    }

    private static final class Builder extends DefaultHandler {
        final Element document = new Element("", new Place(1));
        private final Deque<Element> open = new ArrayDeque<>(List.of(document));
        private @Nullable Locator locator;
        private int count;

        @Override
        public void setDocumentLocator(Locator locator) {
            this.locator = locator;
        }

        @Override
        public void startElement(String uri, String localName, String name, Attributes attributes) {
            if (open.size() > DEEPEST) {
                throw here().fault("it is past the limit of " + DEEPEST + " levels of nesting");
            }
            if (++count > MOST_ELEMENTS) {
                throw here().fault(String.format(Locale.ROOT, "it is past the limit of %,d elements", MOST_ELEMENTS));
            }
            Element element = new Element(plain(name), here());
            for (int i = 0; i < attributes.getLength(); i++) {
                if (!attributes.getQName(i).startsWith("xmlns")) {
                    element.attributes.put(
                            plain(attributes.getQName(i)),
                            attributes.getValue(i).strip());
                }
            }
            open.element().children.add(element);
            open.push(element);
        }

        @Override
        public void endElement(String uri, String localName, String name) {
            open.pop();
        }

        @Override
        public void characters(char[] letters, int start, int length) {
            open.element().text.append(letters, start, length);
        }

        @Override
        public void skippedEntity(String name) {
            throw here().fault("&" + name + "; stands for text in another file, and an import reads only one");
        }

        private Place here() {
            return new Place(locator == null ? 1 : locator.getLineNumber());
        }

        private static String plain(String name) {
            return name.substring(name.indexOf(':') + 1).toLowerCase(Locale.ROOT);
        }
    }
}
