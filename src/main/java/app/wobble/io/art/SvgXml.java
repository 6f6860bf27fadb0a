package app.wobble.io.art;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads the XML of an SVG. Entities declared in the file are expanded, as Illustrator needs; nothing is fetched. */
final class SvgXml {
    private static final String XLINK = "http://www.w3.org/1999/xlink";

    private SvgXml() {}

    static Element parse(byte[] xml) {
        try {
            // Pasted text often starts with a blank line, which XML forbids before its declaration.
            int start = 0;
            while (start + 1 < xml.length && Character.isWhitespace(xml[start]) && xml[start + 1] != 0) {
                start++;
            }
            Element root = builder()
                    .parse(new ByteArrayInputStream(xml, start, xml.length - start))
                    .getDocumentElement();
            if (!root.getLocalName().equals("svg")) {
                throw new IllegalArgumentException(
                        "it is not an SVG drawing: it starts with <" + root.getTagName() + ">");
            }
            return root;
        } catch (SAXParseException failure) {
            throw refusal(failure);
        } catch (SAXException | IOException failure) {
            throw new IllegalArgumentException("it is damaged, or in an unknown encoding", failure);
        }
    }

    /** Reads out what {@link #parse} has let through, free of the lower limits that Java 24 and later would set. */
    static XMLEventReader events(Element root) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        for (String limit : List.of(
                "maxElementDepth", "elementAttributeLimit", "totalEntitySizeLimit", "maxGeneralEntitySizeLimit")) {
            factory.setProperty("jdk.xml." + limit, "0");
        }
        return factory.createXMLEventReader(new ByteArrayInputStream(bytes(root)));
    }

    private static byte[] bytes(Element root) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            TransformerFactory.newDefaultInstance()
                    .newTransformer()
                    .transform(new DOMSource(root), new StreamResult(out));
        } catch (TransformerException failure) {
            throw new IllegalArgumentException("it holds text that XML does not allow", failure);
        }
        return out.toByteArray();
    }

    static List<Element> children(Element parent) {
        List<Element> children = new ArrayList<>();
        for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child) {
                children.add(child);
            }
        }
        return children;
    }

    /** What the element refers to, or the empty text. */
    static String href(Element element) {
        return (element.hasAttribute("href") ? element.getAttribute("href") : element.getAttributeNS(XLINK, "href"))
                .strip();
    }

    static void setHref(Element element, String address) {
        element.removeAttributeNS(XLINK, "href");
        element.setAttribute("href", address);
    }

    private static DocumentBuilder builder() {
        DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
        try {
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            factory.setAttribute("jdk.xml.maxElementDepth", String.valueOf(ArtLimit.NESTING.most()));
            factory.setAttribute("jdk.xml.entityExpansionLimit", String.valueOf(ArtLimit.ENTITIES.most()));
            factory.setAttribute("jdk.xml.totalEntitySizeLimit", String.valueOf(ArtLimit.ENTITY_CHARACTERS.most()));
            factory.setAttribute("jdk.xml.maxGeneralEntitySizeLimit", "0");
            // These two are Java 17's own, which later versions lower.
            factory.setAttribute("jdk.xml.entityReplacementLimit", "3000000");
            factory.setAttribute("jdk.xml.elementAttributeLimit", "10000");
            factory.setIgnoringComments(true);
            factory.setCoalescing(true);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return builder;
        } catch (ParserConfigurationException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** The parser tells its limits apart only by a code in the message. */
    private static IllegalArgumentException refusal(SAXParseException failure) {
        String message = Objects.requireNonNullElse(failure.getMessage(), "");
        if (message.contains("JAXP00010006")) {
            return ArtLimit.NESTING.refusal();
        }
        if (message.contains("JAXP00010001")) {
            return ArtLimit.ENTITIES.refusal();
        }
        if (message.contains("JAXP00010004")) {
            return ArtLimit.ENTITY_CHARACTERS.refusal();
        }
        return new IllegalArgumentException(
                "the XML is broken at line " + Math.max(1, failure.getLineNumber()) + ": " + message, failure);
    }
}
