//! English given names that one person may go by: `Dave` and `David`, `Stephen` and `Steven`.

use std::collections::HashMap;
use std::sync::LazyLock;

/// A name with its short forms and the spellings that sound like it, up to each comma. `Chris` is in two sets, so
/// Christopher is still not Christine.
const SETS: &str = "abigail abbie abby, alexander alex, alexandra alex, alan allan allen, alistair alastair alasdair, \
    amanda mandy, andrew andy, anthony antony tony, benjamin ben, bernard bernie, bradley brad, caitlin katelyn kaitlyn, \
    catherine katherine kathryn katharine kate katie cathy kathy cath, charles charlie, charlotte charlie lottie, \
    christine chris, christina chris tina, christopher chris, claire clare clair, daniel dan danny, david dave, \
    deborah debra debbie deb, dominic dom, donald don, douglas doug, edward ed eddie ted, eleanor elinor ellie, \
    elizabeth liz lizzie beth, frederick fred freddie, geoffrey jeffrey geoff jeff, gillian jillian gill jill, \
    graham graeme, gregory greg, isabel isobel isabelle izzy, jacob jake, jacqueline jackie jacqui, james jim jimmy jamie, \
    jennifer jen jenny, jessica jess, joanne jo, joanna jo, jonathan jon jonny, joseph joe, joshua josh, kenneth ken, \
    kimberley kim, laurence lawrence larry, margaret maggie, matthew matt, megan meghan meg, michael mike mick, \
    mohammed muhammad mohamed mohammad, nathaniel nathan nate, nicholas nick, nicola nicky nikki, oliver ollie olly, \
    pamela pam, patricia pat trish, patrick pat paddy, peter pete, philip phillip phil, raymond ray, rebecca becky becca, \
    richard rich richie rick dick, robert rob robbie bob bobby, ronald ron, samantha sam, samuel sam, sean shaun shawn, \
    stephanie steph, stephen steven steve, stuart stewart stu, susan sue susie, theodore theo, thomas tom tommy, \
    timothy tim, victoria vicky vicki, vincent vince, william will bill billy, zachary zach zak";

type Sets = HashMap<Vec<char>, Vec<usize>, foldhash::fast::RandomState>;

static BY_NAME: LazyLock<Sets> = LazyLock::new(|| {
    let mut by_name = Sets::default();
    for (set, names) in SETS.split(',').enumerate() {
        names.split_whitespace().for_each(|name| by_name.entry(name.chars().collect()).or_default().push(set));
    }
    by_name
});

/// The numbers of the sets that have this name.
pub fn sets(name: &[char]) -> &'static [usize] {
    BY_NAME.get(name).map_or(&[], Vec::as_slice)
}
