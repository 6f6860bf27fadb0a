package app.wobble;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class PackagingTest {
    private static final String SHIPPED = "not(*[local-name()='scope'])";
    private static final String REQUIRED = "not(*[local-name()='optional'])";

    @Test
    void aProgramThatUsesTheLibraryGetsNoToolkitWithIt() throws XPathExpressionException {
        assertThat(groupsOfDependencies(SHIPPED + " and " + REQUIRED))
                .containsOnly("com.fasterxml.jackson.core", "org.locationtech.jts", "org.jspecify");
    }

    @Test
    void everyShippedLibraryIsNamedInTheNotices() throws IOException, XPathExpressionException {
        String notices = Files.readString(Path.of("packaging", "THIRD-PARTY.txt"));

        assertThat(groupsOfDependencies(SHIPPED))
                .isNotEmpty()
                .allSatisfy(group -> assertThat(notices).contains("(" + group + ")"));
    }

    private static List<String> groupsOfDependencies(String condition) throws XPathExpressionException {
        String query = "/*/*[local-name()='dependencies']/*[" + condition + "]/*[local-name()='groupId']";
        InputSource pom = new InputSource(Path.of("pom.xml").toUri().toString());
        NodeList groups = (NodeList) XPathFactory.newInstance().newXPath().evaluate(query, pom, XPathConstants.NODESET);
        return IntStream.range(0, groups.getLength())
                .mapToObj(i -> groups.item(i).getTextContent())
                .toList();
    }
}
