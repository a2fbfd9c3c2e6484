#include "ui/roster/ratings_editor.h"

#include "core/systems/system.h"
#include "ui/widgets/form.h"

namespace wt {
namespace {

template <class T>
constexpr RatingSpec::Owner ownerOf = std::is_same_v<T, Army>   ? RatingSpec::Owner::Army
                                      : std::is_same_v<T, Unit> ? RatingSpec::Owner::Unit
                                                                : RatingSpec::Owner::Leader;

QWidget* fieldFor(const Form<Ratings>& form, const RatingSpec& spec, const QString& name)
{
    const auto put = [key = spec.key](Ratings& ratings, const QJsonValue& value) {
        if (value.isNull())
            ratings.remove(key);
        else
            ratings.insert(key, value);
    };
    if (spec.kind == RatingSpec::Kind::Flag)
        return form.tick(
            name, spec.label, [key = spec.key](const Ratings& ratings) { return ratings.value(key).toBool(); },
            [=](Ratings& ratings, bool on) { put(ratings, on ? QJsonValue(true) : QJsonValue()); });
    auto* whole = spec.kind == RatingSpec::Kind::Number ? new NumberField(spec.least, spec.most) : nullptr;
    auto* dice = whole ? nullptr : new DiceField;
    TextField* field = named(whole ? static_cast<TextField*>(whole) : dice, name, spec.label);
    field->setPlaceholderText(spec.usual.isEmpty() ? "–" : spec.usual);
    form.onShow([=](const Ratings& ratings) { field->display(ratings.value(spec.key).toVariant().toString()); });
    QObject::connect(field, &TextField::committed, field, [=] {
        const QJsonValue value = whole           ? json::write(whole->value())
                                 : dice->value() ? QJsonValue(qs(toString(*dice->value())))
                                                 : QJsonValue();
        form.change([&](Ratings& ratings) { put(ratings, value); });
    });
    return boxed(row({{new Label(spec.label, Tone::Muted), 1}, field}, 5));
}

} // namespace

template <class T>
QWidget* ratingsEditor(Binding<T>& binding, const QString& suffix)
{
    auto* stack = new FormStack;
    binding.onDisplay([=, &binding](const T&) {
        std::vector<const System*> systems = systemsUsedBy(binding.campaign());
        const auto specsOf = [](const System* system) {
            std::vector<RatingSpec> specs = system->needs().ratings;
            std::erase_if(specs, [](const RatingSpec& spec) { return spec.owner != ownerOf<T>; });
            return specs;
        };
        std::erase_if(systems, [&](const System* system) { return specsOf(system).empty(); });
        QString shape;
        for (const System* system : systems)
            shape += system->id();
        stack->display(shape, [&](Showings& showings) {
            const Form<Ratings> form(
                showings, [&binding] { return binding.find() ? &binding.find()->ratings : nullptr; },
                [&binding](const auto& edit) { binding.change([&](T& thing) { edit(thing.ratings); }); });
            QBoxLayout* all = column({}, 4);
            for (const System* system : systems) {
                QList<QWidget*> fields;
                for (const RatingSpec& spec : specsOf(system))
                    fields << fieldFor(form, spec, "rating_" + spec.key + suffix);
                all->addWidget(Label::caption(system->name()));
                all->addLayout(gridOf(fields, ownerOf<T> == RatingSpec::Owner::Unit ? 4 : 3));
            }
            return all;
        });
    });
    return stack;
}

template <class T>
void showIfNeeded(Binding<T>& binding, QWidget* widget, bool Needs::* need, const std::function<bool(const T&)>& isUsed)
{
    binding.onDisplay([=, &binding](const T& thing) {
        widget->setVisible(isUsed(thing) ||
                           std::ranges::any_of(systemsUsedBy(binding.campaign()),
                                               [&](const System* system) { return system->needs().*need; }));
    });
}

template QWidget* ratingsEditor(Binding<Army>&, const QString&);
template QWidget* ratingsEditor(Binding<Unit>&, const QString&);
template QWidget* ratingsEditor(Binding<Leader>&, const QString&);
template void showIfNeeded(Binding<Unit>&, QWidget*, bool Needs::*, const std::function<bool(const Unit&)>&);
template void showIfNeeded(Binding<Leader>&, QWidget*, bool Needs::*, const std::function<bool(const Leader&)>&);

} // namespace wt
