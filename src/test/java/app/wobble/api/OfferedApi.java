package app.wobble.api;

import app.wobble.Internal;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whatever is public and not marked {@link Internal}, as one signature a line. */
final class OfferedApi {
    static final List<Class<?>> TYPES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS).importPackages("app.wobble").stream()
                    .<Class<?>>map(JavaClass::reflect)
                    .filter(OfferedApi::isOffered)
                    .sorted(Comparator.comparing(Class::getName))
                    .toList();

    private OfferedApi() {}

    static List<String> signatures() {
        return TYPES.stream()
                .flatMap(type -> Stream.concat(Stream.of(declaration(type)), members(type)))
                .toList();
    }

    private static boolean isOffered(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return Modifier.isPublic(type.getModifiers())
                && !type.isAnnotationPresent(Internal.class)
                && !type.getPackage().isAnnotationPresent(Internal.class)
                && (outer == null || isOffered(outer));
    }

    private static <M extends AccessibleObject & Member> boolean isOffered(M member) {
        return (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
                && !member.isSynthetic()
                && !member.isAnnotationPresent(Internal.class);
    }

    private static String declaration(Class<?> type) {
        String kind = type.isInterface() ? "interface" : type.isEnum() ? "enum" : type.isRecord() ? "record" : "class";
        return Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .map(parent -> " is " + name(parent))
                .collect(Collectors.joining("", type.getName() + ": " + kind, ""));
    }

    private static Stream<String> members(Class<?> type) {
        Stream<String> fields = Arrays.stream(type.getDeclaredFields())
                .filter(OfferedApi::isOffered)
                .map(OfferedApi::signature);
        Stream<String> calls = Stream.<Executable>concat(
                        Arrays.stream(type.getDeclaredConstructors()), Arrays.stream(type.getDeclaredMethods()))
                .filter(OfferedApi::isOffered)
                .filter(call -> !List.of("equals", "hashCode", "toString").contains(call.getName()))
                .map(OfferedApi::signature);
        return Stream.concat(fields, calls).sorted().map(member -> type.getName() + ": " + member);
    }

    private static String signature(Field field) {
        return modifiers(field) + field.getName() + " " + name(field.getAnnotatedType());
    }

    private static String signature(Executable call) {
        String parameters = Arrays.stream(call.getAnnotatedParameterTypes())
                .map(OfferedApi::name)
                .collect(Collectors.joining(", ", "(", call.isVarArgs() ? "...)" : ")"));
        String head = call instanceof Method
                ? modifiers(call) + call.getName() + parameters + " " + name(call.getAnnotatedReturnType())
                : "new" + parameters;
        return Arrays.stream(call.getGenericExceptionTypes())
                .map(thrown -> " throws " + name(thrown))
                .collect(Collectors.joining("", head, ""));
    }

    private static String modifiers(Member member) {
        String words = Modifier.toString(member.getModifiers() & (Modifier.STATIC | Modifier.ABSTRACT));
        return words.isEmpty() ? "" : words + " ";
    }

    private static String name(AnnotatedType type) {
        return name(type.getType()) + (type.isAnnotationPresent(Nullable.class) ? "?" : "");
    }

    private static String name(Type type) {
        return type.getTypeName().replaceAll("java\\.(lang|util)\\.(?=[A-Z])", "");
    }
}
