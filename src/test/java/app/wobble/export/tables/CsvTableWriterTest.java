package app.wobble.export.tables;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import app.wobble.geometry.Vec2;
import app.wobble.physics.World;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CsvTableWriterTest {
    static Stream<Arguments> names() {
        return Stream.of(
                arguments("jelly-2", "jelly-2"),
                arguments("ゼリー, \"süß\"", "\"ゼリー, \"\"süß\"\"\""),
                arguments("two\nlines", "\"two\nlines\""),
                arguments("=1+2,\"x\"", "\"'=1+2,\"\"x\"\"\""),
                arguments("+1", "'+1"),
                arguments("-1", "'-1"),
                arguments("@SUM(A1)", "'@SUM(A1)"),
                arguments(" =1", "' =1"),
                arguments("\tx", "'\tx"));
    }

    @ParameterizedTest
    @MethodSource("names")
    void aNameStaysTextAndNumbersStayNumbers(String name, String cell) throws IOException {
        Particle particle = Particle.at(-1, 0.1 + 0.2).withVelocity(new Vec2(3, -4));
        World world = new World(Scene.of(Body.of(List.of(particle)).withName(name)));
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        new CsvTableWriter(out).write(world.frame(), world.energy());

        assertThat(out.toString(UTF_8))
                .isEqualTo(
                        "frame,time,body,particle,x,y,vx,vy\n0,0.0," + cell + ",0,-1.0,0.30000000000000004,3.0,-4.0\n");
    }
}
