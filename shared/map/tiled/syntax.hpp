#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "shared/map/tiled/budget.hpp"
#include "shared/map/tiled/document.hpp"

namespace scrump::tiled {

/// One of the two ways in which Tiled writes its three kinds of file. Each function throws MapError.
struct Syntax {
    Map (*parse_map)(std::string_view text, Budget& budget);
    Tileset (*parse_tileset)(std::string_view text);
    Template (*parse_template)(std::string_view text);
};

extern const Syntax xml_syntax;   ///< .tmx, .tsx and .tx
extern const Syntax json_syntax;  ///< .tmj, .tsj, .tj and .json

/// Both syntaxes mark a shape with a child of this name. An object with none is a rectangle.
inline constexpr std::array<std::pair<const char*, Shape>, 6> shape_names{{{"point", Shape::point},
                                                                           {"ellipse", Shape::rounded},
                                                                           {"capsule", Shape::rounded},
                                                                           {"polyline", Shape::polyline},
                                                                           {"polygon", Shape::polygon},
                                                                           {"text", Shape::text}}};

/// How a tile layer says that its data is written.
struct TileFormat {
    std::string encoding;
    std::string compression;
};

/// Goes by the contents, since a map may mix the two and a file may have any name.
const Syntax& syntax_of(std::string_view text);

/// Both syntaxes call this before they read any layer, so that the first thing wrong is the cause given.
void validate_header(const Map& map, std::string_view orientation);

}  // namespace scrump::tiled
