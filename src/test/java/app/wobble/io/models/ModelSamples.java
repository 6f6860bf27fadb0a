package app.wobble.io.models;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Small files as the other programs write them. */
public final class ModelSamples {
    /** A weight of 2 on a spring, with the spring listed before its masses. */
    public static final String WEIGHT = """
            #1.0 *** XSpringies data file
            cmas 1.0
            frce 0 1 10.0 0.0
            frce 3 0 10000.0 1.0
            visc 0.02
            wall 0 1 1 1
            spng 1 9 4 0.5 1.0 80
            mass 4 300 400 0 0 -1.0 1.0
            mass 9 300 300 0 -5 2.0 0.5
            """;

    /** A triangle whose base is a muscle. */
    public static final String TRIANGLE = """
            <?xml version="1.0" encoding="ISO-8859-1"?>
            <!DOCTYPE model SYSTEM "no-such-folder/soda.dtd">
            <model>
              <name>Café</name>
              <container width="600" height="400"/>
              <environment gravity="0.4" friction="0.05" springyness="0.5"/>
              <collisions surface_friction="0.1" surface_reflection="-0.75"/>
              <wave amplitude="0.5" phase="0.25" speed="0.01"/>
              <settings gravitydirection="down" wavedirection="forward" autoreverse="on"/>
              <nodes>
                <mass id="m0" x="100" y="2" vx="1" vy="0"/>
                <mass id="m1" x="160" y="2" vx="0" vy="0"/>
                <mass id="m2" x="130" y="42" vx="0" vy="0"/>
              </nodes>
              <links>
                <muscle a="m0" b="m1" restlength="60" amplitude="0.4" phase="0.25"/>
                <spring a="m1" b="m2" restlength="50"/>
                <spring a="m2" b="m0" restlength="50"/>
              </links>
            </model>
            """;

    /** Two squares apart, the right one twice as tall. */
    public static final String BLOCKS = """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 40">
              <rect width="30" height="20" fill="#cc3344"/>
              <rect x="70" width="30" height="40" fill="#3344cc"/>
            </svg>
            """;

    private ModelSamples() {}

    /** Each field is NAME=VALUE, and a value that starts with @ points to an object. */
    private static String object(String type, String id, String fields, String more) {
        return "<object id='" + id + "' type='soda.model." + type + "'>"
                + Stream.of(fields.split(" ", -1))
                        .map(field -> field.replaceFirst("=@(.*)", "'><ref refid='$1'/>")
                                .replaceFirst("=([^']*)$", "'><value>$1</value>"))
                        .collect(Collectors.joining("</field><field name='", "<field name='", "</field>"))
                + more + "</object>";
    }

    /** The triangle as an object dump. */
    public static String dump(int gravityDirection) {
        String nodes = object("Mass", "A", "vx=1 vy=0 x=100 y=2", "")
                + object("Mass", "B", "vx=0 vy=0 x=160 y=2", "")
                + object("Mass", "C", "vx=0 vy=0 x=130 y=42", "");
        String springs = object("Muscle", "S1", "a=@A amplitude=0.4 b=@B phase=0.25 restLength=60", "")
                + object("Spring", "S2", "a=@B b=@C restLength=50", "")
                + object("Spring", "S3", "a=@C b=@A restLength=50", "");
        String wave = object("Wave", "W", "amplitude=0.5 direction=forward phase=0.25 speed=0.01", "");
        return object(
                "Model",
                "M",
                "autoReverse=true friction=0.05 gravity=0.4 height=400 width=600 name=Café springyness=0.5"
                        + " surfaceFriction=0.1 surfaceReflection=-0.75 gravityDirection=" + gravityDirection,
                "<field name='nodes'><list>" + nodes + "</list></field><field name='springs'><list>" + springs
                        + "</list></field><field name='wave'>" + wave + "</field>");
    }
}
