#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

namespace scrump::server {

/// Runs one statement with its parameters. Returns how many rows it changed.
template <typename... Values>
int run_sql(SQLite::Database& sqlite, const char* sql, const Values&... values) {
    SQLite::Statement statement(sqlite, sql);
    if constexpr (sizeof...(values) > 0) SQLite::bind(statement, values...);
    return statement.exec();
}

}  // namespace scrump::server
