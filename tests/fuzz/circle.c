/* Whatever the importer is given, it writes a world that loads. Form feeds part the input into a
 * .zon, .wld, .mob, .obj, .shp, .trg and .qst file. */
#include "fray/import/circle.h"
#include "fray/import/folders.h"
#include "fray/script/loader.h"
#include "fuzz.h"

/* Loading takes far longer than converting, so only a sample is loaded. */
enum { LOAD_ONE_IN = 32 };

static Content *rules;

int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    rules = load_content(&BARE_RULES);
    return 0;
}

static void check_that_it_loads(const ImportedWorld *result)
{
    char folder[] = "world-XXXXXX";
    REQUIRE(mkdtemp(folder) && !import_write_folder(result, folder));
    content_free(load_content(&(ContentSource){.folder = folder}));
    remove_folder(folder);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    CircleWorld *world = circle_create();
    Bytes input = {(const char *)data, size};
    for (CirclePart part = 0; part < CIRCLE_PART_COUNT; part++) {
        Bytes file = take_until(&input, '\f');
        circle_read(world, part, CIRCLE_EXTENSIONS[part], file.data, file.length);
    }

    ImportedWorld result = {0};
    if (!circle_convert(world, &rules->tuning, CIRCLE_USUAL_START, &result) &&
        byte_sum((Bytes){(const char *)data, size}) % LOAD_ONE_IN == 0)
        check_that_it_loads(&result);
    imported_world_free(&result);
    circle_destroy(world);
    return 0;
}
