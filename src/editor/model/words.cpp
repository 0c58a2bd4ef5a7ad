#include "editor/model/words.hpp"

#include <algorithm>

namespace kagari::editor {
namespace {

struct Japanese {
  const char* name;
  const char* label;
  const char* help = "";
};

// clang-format off
constexpr Japanese words[] = {  // NOLINT(modernize-avoid-c-arrays): the compiler counts them
    {"life", "寿命", "粒子が消えるまでの時間です。"},
    {"count", "個数", "開始時、ループ時、バースト時に一度に生まれる数です。"},
    {"rate", "発生率", "毎フレーム生まれる数です。カーブは継続時間に沿って進みます。"},
    {"spacing", "発生間隔", "エミッターがこの距離を動くごとに 1 個生まれます。"},
    {"delay", "遅延", "発生が始まるまでの時間です。"},
    {"duration", "継続時間", "発生が続く時間です。指定しなければ止まりません。"},
    {"loop", "ループ", "継続時間、または最長の寿命が過ぎると繰り返します。"},
    {"warm_up", "事前再生", "開始時に、この時間がすでに経ったことにします。"},
    {"max_count", "最大数", "この数に達すると、バースト以外では増えません。"},
    {"shape", "形状", "粒子が生まれる場所です。"},
    {"offset", "オフセット", "レイヤーをエミッターからずらします。"},
    {"span", "区間", "エミッターと第 2 の点の間の、どこで生まれるかです。"},
    {"tilt", "傾き", "レイヤーを奥へ倒して、地面に寝かせます。"},
    {"perspective", "遠近感", "傾けたレイヤーまでの視点の距離です。小さいほど強く、0 でなくなります。"},
    {"mirror", "左右反転", "レイヤーの左右を入れ替えます。"},
    {"angle", "方向", "生まれたときの向きです。右から時計回りに測ります。"},
    {"outward", "外向き", "エミッターから遠ざかる向きを基準に方向を測ります。"},
    {"even", "等間隔", "同時に生まれる粒子を等間隔に並べます。"},
    {"speed", "速さ", "進む速さです。カーブにすると寿命の間ずっと速さを決めます。"},
    {"distance", "距離", "生まれた場所から、進む向きへ離します。"},
    {"inherit", "速度の継承", "エミッターや親の粒子の速度を受け継ぐ割合です。"},
    {"gravity", "重力", "下向き、または好きな向きの力です。"},
    {"wind", "風", "右向きの力です。"},
    {"friction", "空気抵抗", "毎フレーム失う速度の割合です。"},
    {"radial", "放射力", "生まれたときのエミッターの位置から遠ざける力です。"},
    {"tangential", "接線力", "生まれたときのエミッターの位置を時計回りに回す力です。"},
    {"orbit", "公転", "生まれたときのエミッターの位置の周りに粒子を運びます。"},
    {"attractors", "引力点", "粒子を引き寄せたり、渦を巻かせたりする点です。"},
    {"turbulence", "乱流", "渦巻く流れの速さです。"},
    {"turbulence_size", "乱流の大きさ", "渦ひとつの幅です。"},
    {"turbulence_change", "乱流の変化", "流れが変わる速さです。"},
    {"local", "追従", "生きている粒子もエミッターと一緒に動き、回り、伸び縮みします。"},
    {"size", "大きさ", "粒子の幅です。"},
    {"scale", "拡大率", "大きさに掛けます。"},
    {"aspect", "縦の比率", "高さだけに掛けます。"},
    {"pivot", "基準点", "回転と拡大の中心になる、画像の中の点です。"},
    {"color", "色", "画像に掛ける色です。"},
    {"alpha", "不透明度", "0 で透明、255 で不透明です。"},
    {"inherit_color", "色の継承", "親の粒子の色も掛けます。"},
    {"rotation", "回転", "画像を時計回りに回します。"},
    {"spin", "回転速度", "画像を回し続けます。"},
    {"tumble", "ひらひら", "舞い落ちる紙のように画像を裏返します。"},
    {"face", "進行方向を向く", "画像の右側を進む向きに合わせます。"},
    {"upright", "直立", "レイヤーを傾けても、画像は立ったままにします。"},
    {"stretch", "引き伸ばし", "この時間に進む距離だけ、画像を後ろへ伸ばします。"},
    {"frame", "コマ", "シートのどのコマを表示するかです。0 から数えます。"},
    {"frame_rate", "コマ送り", "シートを繰り返し再生します。"},
    {"trail", "軌跡", "粒子ごとに、この時間ぶんの通り道を帯で描きます。"},
    {"trail_width", "軌跡の幅", "軌跡の先頭から末尾までの、大きさに対する割合です。"},
    {"trail_alpha", "軌跡の不透明度", "軌跡の先頭から末尾までの不透明度です。"},
    {"ribbon", "リボン", "粒子の代わりに、粒子をつなぐ 1 本の帯を描きます。"},
    {"textured", "帯に画像を貼る", "リボンや軌跡に沿って画像全体を伸ばします。"},
    {"texture_length", "画像の長さ", "リボンや軌跡に沿って、この長さごとに画像を繰り返します。"},
    {"texture_scroll", "画像の流れ", "リボンや軌跡の末尾へ向けて画像を流します。"},
    {"distort", "ゆがみ", "描く代わりに、ガラスのように後ろの絵を曲げます。"},
    {"light", "光源", "描く代わりに、周囲の暗闇を照らします。"},
    {"blend", "合成", "粒子と後ろの絵の混ぜ方です。"},
    {"z", "奥行き", "スプライトとの前後関係です。エミッターの値に足されます。"},
    {"snap", "ドットに揃える", "ドット絵のために、整数の位置に描きます。"},
    {"image", "画像", "組み込みの絵、画像、またはコマを並べたシートです。"},
    {"collision", "衝突", "障害物に当たった粒子の動きです。"},
    {"bounce", "跳ね返り", "障害物に向かう速さのうち、跳ね返る割合です。"},
    {"grip", "摩擦", "障害物に沿う速さのうち、触れるたびに失う割合です。"},
    {"hit_radius", "当たり半径", "粒子が物に触れる、中心からの距離です。"},
    {"on_birth", "生きている間", "粒子が生きている間、ずっと放出します。"},
    {"on_hit", "衝突時", "衝突するたびにバーストします。"},
    {"on_death", "消滅時", "消えるたびにバーストします。"},
    {"layers", "レイヤー", "ひとつとして再生されるエフェクトです。最初のものが一番奥です。"},

    {"point", "点"}, {"line", "線"}, {"rectangle", "長方形"}, {"circle", "円"}, {"ring", "輪"},
    {"ellipse", "楕円"}, {"arc", "円弧"}, {"pixels", "ピクセル"}, {"edge", "輪郭のみ"}, {"radius", "半径"},
    {"step", "間引き"}, {"colored", "画像の色"}, {"at", "位置"}, {"pull", "引力"}, {"swirl", "渦"},
    {"absorb", "吸収半径"}, {"columns", "列数"}, {"rows", "行数"}, {"none", "なし"}, {"stick", "くっつく"},
    {"die", "消える"}, {"normal", "通常"}, {"add", "加算"}, {"add2", "加算 2"}, {"sub", "減算"}, {"sub2", "減算 2"},

    {"frames", "フレーム"}, {"particles", "個"}, {"particles/frame", "個/フレーム"}, {"degrees", "度"},
    {"pixels/frame", "ピクセル/フレーム"}, {"pixels/frame²", "ピクセル/フレーム²"}, {"share", "割合"},
    {"degrees/frame", "度/フレーム"}, {"cycles/frame", "周期/フレーム"}, {"times", "倍"},
    {"images/frame", "枚/フレーム"},

    {"bubbles", "泡"}, {"charge", "チャージ"}, {"comet", "彗星"}, {"confetti", "紙吹雪"}, {"debris", "破片"},
    {"dust", "土煙"}, {"explosion", "爆発"}, {"fire", "炎"}, {"fireflies", "蛍"}, {"fireworks", "花火"},
    {"fountain", "噴水"}, {"heal", "回復"}, {"hearts", "ハート"}, {"hit", "ヒット"}, {"leaves", "落ち葉"},
    {"magic", "魔法"}, {"muzzle_flash", "銃口の炎"}, {"petals", "花びら"}, {"portal", "ポータル"}, {"rain", "雨"},
    {"blast_wave", "爆風"},
    {"shockwave", "衝撃波"}, {"slash", "斬撃"}, {"smoke", "煙"}, {"snow", "雪"}, {"sparks", "火花"},
    {"splash", "水しぶき"}, {"stars", "星"}, {"steam", "湯気"}, {"thruster", "噴射"}, {"torch", "たいまつ"},
    {"crescent", "三日月斬り"}, {"geyser", "間欠泉"}, {"heat_haze", "陽炎"}, {"lantern", "ランタン"},
    {"lightning", "稲妻"}, {"magic_circle", "魔法陣"}, {"sword", "剣の軌跡"},
    {"needles", "氷の針"}, {"whirlwind", "竜巻"},

    {"dot", "粒"}, {"glow", "光"}, {"disc", "円盤"}, {"square", "四角"}, {"diamond", "ひし形"}, {"star", "星"},
    {"sparkle", "きらめき"}, {"flame", "炎"}, {"shard", "かけら"}, {"leaf", "葉"}, {"petal", "花びら"},
    {"heart", "ハート"}, {"bubble", "泡"}, {"snowflake", "雪の結晶"}, {"blade", "刃"}, {"bolt", "電光"},
    {"runes", "ルーン"}, {"wave", "波"},
};
// clang-format on

const Japanese* japanese_for(std::string_view name) {
  const Japanese* found = std::find_if(std::begin(words), std::end(words),
                                       [&](const Japanese& word) { return word.name == name; });
  return found != std::end(words) ? found : nullptr;
}

}  // namespace

std::string label_of(std::string_view name, bool japanese) {
  if (const Japanese* word = japanese ? japanese_for(name) : nullptr) return word->label;
  std::string label(name);
  std::replace(label.begin(), label.end(), '_', ' ');
  if (!label.empty() && label[0] >= 'a' && label[0] <= 'z')
    label[0] = static_cast<char>(label[0] - 'a' + 'A');
  return label;
}

std::string help_of(const EffectParameter& parameter, bool japanese) {
  const Japanese* word = japanese ? japanese_for(parameter.name) : nullptr;
  return word != nullptr && *word->help != '\0' ? word->help : std::string(parameter.help);
}

std::string unit_name(std::string_view unit, bool japanese) {
  return japanese ? label_of(unit, true) : std::string(unit);
}

}  // namespace kagari::editor
