package dev.bugline.analysis.domain.outline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.analysis.domain.Language;
import dev.bugline.analysis.domain.index.Document;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class OutlineTest {
    private static List<String> outline(Language language, String text) {
        return Outline.of(new Masked(text, language), language).stream()
                .map(symbol -> "%s %d-%d".formatted(symbol.qualifiedName(), symbol.line(), symbol.endLine()))
                .toList();
    }

    @Test
    void shouldOutlinePython() {
        assertThat(outline(Language.PYTHON, """
                LIMIT = 3
                class Cart:
                    '''
                def not_code(): pass
                    '''
                    @cached
                    async def total(self,
                rate):
                        local = 1
                        return local
                def free(): pass
                """))
                .containsExactly("LIMIT 1-1", "Cart 2-10", "Cart.total 7-10", "free 11-11");
    }

    @Test
    void shouldOutlineJava() {
        assertThat(outline(Language.JAVA, """
                @Table(name = "}")
                public class Till<T> extends Base {
                    static final int LIMIT = limit();
                    Till() { open('{'); }
                    <R> List<R> count(T coin) throws IOException {
                        if (empty()) { return new Sum() { }; }
                    }
                    interface Drawer {
                        void pop();
                    }
                    record Coin(int cents) {}
                }
                """))
                .containsExactly(
                        "Till 2-12",
                        "Till.LIMIT 3-3",
                        "Till.Till 4-4",
                        "Till.count 5-7",
                        "Till.Drawer 8-10",
                        "Drawer.pop 9-9",
                        "Till.Coin 11-11");
    }

    @Test
    void shouldOutlineJavaScriptAndTypeScript() {
        assertThat(outline(Language.TYPESCRIPT, """
                const BRACE = /[{]/
                export class Cart<T> {
                  async total(rate: number): Promise<{ sum: number }> {
                    return <p>It's {`${rate}}`}</p>
                  }
                  clear = () => {
                  }
                }
                export const load: Loader = async (id): Promise<Cart> => {
                }
                Cart.prototype.save = function save() {
                }
                function* items() {}
                """))
                .containsExactly(
                        "BRACE 1-1",
                        "Cart 2-8",
                        "Cart.total 3-5",
                        "Cart.clear 6-7",
                        "load 9-10",
                        "Cart.save 11-12",
                        "items 13-13");
    }

    @Test
    void shouldOutlineGo() {
        assertThat(outline(Language.GO, """
                type Cart[T any] = Base
                func (c *Cart[T]) Total(f func()) interface{} {
                	return `}`
                }
                const (
                	Limit = 3
                )
                func New() {}
                """)).containsExactly("Cart 1-1", "Cart.Total 2-4", "Limit 6-6", "New 8-8");
    }

    @Test
    void shouldOutlineRust() {
        assertThat(outline(Language.RUST, """
                pub struct Cart<'a>(&'a str);
                impl<'a, T: Into<u8>> From<T> for Cart<'a> where T: Copy {
                    fn from(x: [u8; 4]) -> impl Sized {
                        (r#"}"\\"#, '}')
                    }
                }
                fn main() {}
                """)).containsExactly("Cart 1-1", "Cart.from 3-5", "main 7-7");
    }

    @Property(seed = "6", tries = 400)
    void shouldKeepEverySymbolWithinTheFileWhateverItHolds(@ForAll("scraps") String text) {
        for (Language language :
                List.of(Language.JAVA, Language.PYTHON, Language.TYPESCRIPT, Language.GO, Language.RUST)) {
            assertThat(Document.of(text, language, true).symbols()).allSatisfy(symbol -> {
                assertThat(symbol.line()).isBetween(1, symbol.endLine());
                assertThat(symbol.endLine())
                        .isLessThanOrEqualTo((int) text.lines().count());
            });
        }
    }

    @Provide
    Arbitrary<String> scraps() {
        return Arbitraries.of(
                        "class |def |fn |func |function |impl |const |type |name|Name|\n|\n| |(|)|{|}|[|]|<|>|=|=>|:|;|'|\"|\"\"\"|`|${|/|/*|#|r#|\\|é|汉"
                                .split("\\|", -1))
                .list()
                .ofMaxSize(40)
                .map(parts -> String.join("", parts));
    }
}
