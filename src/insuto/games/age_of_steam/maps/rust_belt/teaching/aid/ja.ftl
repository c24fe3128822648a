### What Rust Belt adds to the aid and the checklist, in Japanese.

setup-cities = 袋から引いて、ピッツバーグとウィーリングには3個ずつ、残りの都市には2個ずつ商品を置きます。袋の残りは18個です。
