## The page

no-affixes = 아직 어픽스가 없는 프로젝트입니다
no-affixes-help = 어픽스 풀과 프레스티지 표를 가져오면 어떤 빌드가 마지막 벽을 넘고 어떤 빌드가 폭주하는지 보여 줍니다.
sample-affixes-added = 샘플의 어픽스를 추가했습니다. 실행 취소로 되돌릴 수 있습니다.
affixes-matrix = 스택 매트릭스
affixes-rolls = 롤
affixes-strongest = 최강 빌드
axis = 축
    .help = 스탯과 분포를 볼 축입니다.
axis-none = 기타 스탯
partly-modelled = 일부만 반영
    .help = 가져올 때 빠진 열이 있습니다(인스펙터에 표시). 그 열이 롤에 영향을 준다면 실제 확률은 다릅니다.

## Headlines

the-wall = 마지막 벽
wall-needs = { $name } 필요 배율
    .help = 보스 체력 ÷ 클리어 시간 ÷ 기본 DPS ÷ 장비 배율입니다. 어픽스와 프레스티지로 이만큼을 채워야 합니다.
wall-terms = 체력 { $hp }, { $time } 이내, 장비 { $gear }× 적용 후
builds-clearing = 클리어하는 빌드
out-of = / { $count }
builds-overflow = 과성장 { $count }개, 의도한 예외 { $intended }개
strongest-on = 가능한 최강 빌드: { $axis }
see-strongest = 자세히
past-the-limit = ▲ 폭주 한도 { $limit } 초과
    .intended = 폭주 한도 { $limit } 초과(의도한 예외)
maybe-past-the-limit = 폭주 한도 { $limit } 초과 가능
within-the-limit = 폭주 한도 { $limit } 이내

## The matrix

matrix-hint = 칸을 선택하면 근거가 나옵니다. ⊤: 낭비되는 수치
no-builds = 아직 빌드가 없습니다. 추가하면 무작위로 롤한 장비로 시작합니다.
new-build = 새 빌드
headroom = 여유 배율
    .help = DPS 배율을 필요 배율로 나눈 값입니다. 음영 구간이 적정 범위입니다.
fate-fails = 부족
fate-healthy = 적정
fate-overflows = 과성장
fate-illegal = 규칙 위반
clears-in = 클리어
    .help = 보스를 처치하는 데 걸리는 시간입니다.
naive = 단순 곱
    .help = 프레스티지와 어픽스를 상한 없이 서로 곱했을 때의 { $axis } 배율입니다.
product-help = 이 축에 속한 스탯 배율의 곱입니다.
runs-away = 폭주 한도를 넘습니다.
cell-help = { $name }: 빌드별 배율입니다.
cell-wastes = 상한이나 배타 규칙 때문에 { $amount }%p가 버려집니다.
source-prestige = 프레스티지: { $name } { $level }레벨
source-set = { $count }세트 효과
lost-to-cap = 상한으로 버려짐
lost-to-exclusivity = 큰 쪽만 적용되어 버려짐
if-multiplied = 단순히 곱했다면
crit-pair = 치명타 두 스탯의 합산 배율
pp-spent = 쓴 프레스티지 포인트
stacking = 스택 방식 (모든 빌드에 적용)
edit-build = 이 빌드 편집
build-details = 이름과 기대 DPS

## Builds and lists

totals-hint = 합계는 %p 단위이며, 고정값 스탯의 어픽스는 그 스탯의 단위입니다. 비우면 0입니다.
item-named = 아이템: { $name }
reroll = 재롤
pool-hint = 범위는 10-15처럼 입력하고, *1.1로 선택 영역을 한꺼번에 바꿉니다
new-affix = 새 어픽스
affix-worth = 가치
    .help = 아래에서 고른 등급과 빌드에 평균값 하나를 더했을 때 축이 오르는 정도입니다. ★는 필수 어픽스입니다.
affix-chance = 확률
    .help = 고른 등급의 아이템에 이 어픽스가 붙을 확률입니다(착용 부위 평균).
mark-dead = ✕ 무의미
    .help = 붙지 않거나, 아래에서 고른 빌드가 상한에 걸렸거나 프레스티지가 더 커서 하나 더 붙어도 효과가 거의 없습니다. 여러 개가 모이면 효과가 날 수 있습니다.
mark-mandatory = 필수: 같은 축, 같은 유형의 다른 어픽스보다 가치가 훨씬 높습니다.
worth-for = 가치와 확률의 기준
no-gear = 프레스티지만
stat-sources = 관련 어픽스·프레스티지
    .help = 이 스탯을 주는 어픽스와 프레스티지 항목입니다.
drop-share = 드롭 비율
    .help = 드롭 가중치를 모든 등급의 합으로 나눈 값입니다.
prestige-total = 최대 레벨 효과
    .help = 마지막 레벨에서의 효과입니다.
prestige-cost = 총 PP
    .help = 모든 레벨을 올리는 데 드는 PP입니다.

## Rolls

ridges = 플레이어가 얻게 될 { $axis }
    .count = 등급마다 { $number }세트
    .help = 모든 부위를 그 등급으로 한 번씩 롤한 결과입니다. 캐릭터는 롤 화면의 인스펙터에서 정합니다.
    .summary = { $name }. 중앙값: { $medians }. 롤 화면에 표가 있습니다.
as-dropped = 드롭 비율대로
needed = 필요 배율
    .help = 드래그하거나 방향키를 누르면 보스 체력이 바뀝니다. Enter를 누르면 숫자 입력 칸으로 갑니다.
shares = 플레이어 비율
share-median = 중앙값
    .help = 절반의 장비 세트가 이 값보다 낮습니다.
share-clears = 클리어
    .help = 마지막 벽을 넘는 플레이어의 비율입니다.
share-overflows = 과성장
    .help = 여유 배율이 적정 상한을 넘는 비율입니다.
share-low = 하위 5%
    .help = 장비 세트 스무 개 중 하나가 이 값보다 낮습니다.
share-high = 상위 5%
    .help = 장비 세트 스무 개 중 하나가 이 값보다 높습니다.
share-runaway = 폭주
    .help = 이 축에서 폭주 한도를 넘는 비율입니다.
share-terms = 95% 구간: { $low } ~ { $high } ({ $number }세트 기준).
spread-terms = 열에 아홉은 { $low } ~ { $high }입니다. 가장 높은 값은 { $most }입니다.
shares-margin = 비율의 오차는 ± { $margin } 이내
one-item = 아이템 하나
roll-again = 다시 굴리기 ({ $number }회차)
roll-quality-is = 최솟값과 최댓값 사이 { $quality } 지점의 값이 나왔습니다.
slots-empty = 붙을 어픽스가 없어 슬롯 { $count }개가 비어 있습니다.
wanted-filter = 원하는 어픽스 찾기
least-quality = 범위 내 최소 수치
    .help = 원하는 어픽스가 각각 얼마나 높게 붙어야 하는지입니다. 최솟값이 0%, 최댓값이 100%입니다.
odds-invitation = 원하는 어픽스를 고르면 정확한 확률과 재롤 비용이 나옵니다.
odds-chance = 한 번에 나올 확률
    .rough = 확률 (근사값)
one-in = { $number }분의 1
odds-rerolls = 평균 재롤 횟수
odds-half = 절반이 성공하는 횟수
odds-nine_tenths = 90%가 성공하는 횟수
odds-pp = 평균 PP
odds-levels = 프레스티지 레벨로 환산
odds-gold = 평균 골드
odds-fault-unknown = 등급이나 어픽스가 삭제되었습니다.
odds-fault-wrong_class = 불가능: { $name } 어픽스는 이 부위에 붙지 않습니다.
odds-fault-wrong_grade = 불가능: { $name } 어픽스는 이 등급에 붙지 않습니다.
odds-fault-cannot_roll = 불가능: { $name } 어픽스가 꺼져 있거나, 가중치나 범위가 없거나, 아이템 레벨에 맞지 않습니다.
odds-fault-same_group = 불가능: { $name } 어픽스는 함께 붙어야 하는 다른 어픽스와 같은 그룹입니다.
odds-fault-too_many = 불가능: { $name } 어픽스가 들어갈 슬롯이 남지 않습니다.
odds-fault-perfect_quality = 불가능: { $name } 어픽스가 정확히 최댓값으로 붙을 확률은 0입니다. 최소 롤을 조금 낮추세요.
odds-fault-crowded_out = 불가능: { $name } 어픽스의 자리를 항상 다른 어픽스가 차지합니다.

## The strongest build

search-exact = 정확한 값
    .help = 프레스티지를 최대로 올렸을 때, 규칙 안에서 이보다 높은 장비 세트는 없습니다.
search-bound = 찾은 최고값과 상한
    .help = 경우의 수가 많아 탐색을 끝내지 못했습니다. 앞의 수는 실제로 찾은 빌드이고, 어떤 빌드도 뒤의 수를 넘지 못합니다.
strongest-items = 장비 구성 (모든 어픽스 최댓값)
strongest-name = 최강 { $axis }
strongest-rarity = 수치와 상관없이 이 조합만 맞추는 데 평균 재롤 { $rerolls }회, { $pp } PP가 듭니다.
nothing-helps = 도움이 되는 어픽스가 붙지 않습니다.
open-as-build = 빌드로 열기
trials-hint = 규칙마다 최강 { $axis } 배율이 어떻게 바뀌는지 보여 줍니다. 초록색은 한도 이내입니다.
trial-on = 켜면 { $value } ({ $change })
trial-off = 끄면 { $value } ({ $change })
no-change = 변화 없음
trial-once_only = 적용할 대상이 없습니다.
trial-grade_cap = 등급이 필요합니다.
trial-fixed_first = 먼저 등급 화면에서 고정 어픽스를 정하세요.
trial-grade_pools = 먼저 풀 화면에서 어픽스의 전용 등급을 정하세요.
trial-set_bonuses = 먼저 인스펙터에서 세트를 추가하세요.

## Files

import-affixes-title = 어픽스 시트 가져오기
import-affixes-invitation = 시트나 폴더를 여기에 놓거나, 스프레드시트에서 시트 하나를 붙여넣으세요.
import-affixes-expectation = affix_pool.tsv, affix_slot_rules.tsv, prestige_items.tsv, affix_stack_matrix.tsv입니다. 풀 시트만으로도 시작할 수 있습니다. 샘플을 내보내면 열 구성을 볼 수 있습니다.
affixes-no-findings = 오류가 없고, 의도치 않게 과성장하거나 폭주하는 빌드도 없습니다.
axis-unfed = { $axis }에 반영되는 스탯이 아직 없어 모든 빌드가 1×입니다.
choose-axes = 스탯의 반영 축 정하기
trial-too-weak = { $text }: 클리어 불가
pool-rolling = { $all }개 중 { $number }개가 켜져 있고 가중치가 있습니다.
mark-never = ✕ 붙지 않음
    .help = 꺼져 있거나, 가중치가 0이거나, 착용하는 어떤 아이템에도 붙을 수 없습니다.
